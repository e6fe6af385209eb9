import type { Seat } from '../../../../engine/game';
import { count } from '../../../../engine/words';
import { type Bout, of, other } from '../../rules/bout';
import { leadLine } from '../../rules/jam/scoring';
import { presetOf } from '../../rules/presets';
import { atPost, blockersOn, isJammer } from '../../rules/skaters';
import type { Jam, Skater } from '../../rules/state';
import { jammerPost, lap } from '../../rules/track';

/** D31, D44: how often the other team's jammer has scored on the blocker at a post. */
export function timesLapped(bout: Bout, { seat, post }: Pick<Skater, 'seat' | 'post'>): number {
  const laps = bout.state.jam && of(bout.state.jam.lapped, seat)[post];
  return typeof laps === 'number' ? laps + Number(presetOf(bout).firstPassScores) : 0;
}

/** `toGo` is in segments, with the blockers where they are now. */
export type NextPass =
  | { worth: 'lead'; toGo: number }
  | {
      worth: 'points';
      points: number;
      toGo: number;
      /** She has first to get through the pack once, for nothing. */
      afterFirstPass: boolean;
    };

/** D31: the rest of the lap that she is on. Blockers who are away are lapped along with the others. */
function scoringPass(jam: Jam, jammer: Skater): NextPass | null {
  const laps = of(jam.lapped, other(jammer.seat));
  const least = Math.min(...laps);
  const toPass = ({ distance }: Skater) => distance + (least + 1) * lap + 1 - jammer.distance;
  const blockers = blockersOn(jam);
  const rivals = blockers.filter(({ seat, outOfPlay }) => seat !== jammer.seat && outOfPlay !== 'ahead');
  const due = rivals.filter(({ post }) => laps[post] === least).map(toPass);
  const own = blockers.filter(({ seat }) => seat === jammer.seat).map(toPass);
  if (due.length + own.length === 0) return null;
  const toGo = due.length > 0 ? Math.max(...due) : Math.min(...own);
  const points = laps.filter((each) => each === least).length;
  return { worth: 'points', points, toGo, afterFirstPass: least === 0 && toGo > lap };
}

/** D30, D31: what a team's jammer is skating for. Null while she is off the track, or has nobody to pass. */
export function nextPassOf(bout: Bout, seat: Seat): NextPass | null {
  const { jam, phase } = bout.state;
  const jammer = jam && atPost(jam, seat, jammerPost);
  if (phase !== 'skating' || !jammer?.onTrack || !jam) return null;
  const { leadJammer, firstPassScores } = presetOf(bout);
  const line = leadLine(jam);
  if (leadJammer && Number.isFinite(line)) return { worth: 'lead', toGo: line - jammer.distance };
  const pass = scoringPass(jam, jammer);
  return pass?.worth === 'points' && firstPassScores ? { ...pass, afterFirstPass: false } : pass;
}

/** Two short lines: what it is worth, and how far off it is. */
export function nextPassInWords(pass: NextPass): [string, string] {
  const toGo = `${pass.toGo} to go`;
  if (pass.worth === 'lead') return ['Next pass: the lead', toGo];
  const points = count(pass.points, 'point');
  return pass.afterFirstPass
    ? ['Next pass: no points', `then ${pass.points}, with ${toGo}`]
    : [`Next pass: ${points}`, toGo];
}

/** The blockers whom a team's jammer has to pass, by post. */
export const rivalBlockers = (jam: Jam, seat: Seat): Skater[] =>
  jam.skaters.filter((skater) => skater.seat !== seat && !isJammer(skater)).sort((a, b) => a.post - b.post);
