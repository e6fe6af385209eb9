import type { Seat } from '../../../../engine/game';
import { type Bout, coachOf, jamOf, other } from '../../rules/bout';
import { jamsLeftInHalf } from '../../rules/jam/jam';
import { leadLine } from '../../rules/jam/scoring';
import { jamsInHalf, roundsInJam } from '../../rules/setup';
import { attributeOf, isJammer } from '../../rules/skaters';
import type { Jam, Skater } from '../../rules/state';
import { lap } from '../../rules/track';
import { marginOf } from '../club/calls';
import { handOf } from '../club/hand';
import { clamp } from '../../rules/advice/chances';
import { jammerOf, scoringLines } from '../../rules/advice/race';
import { nextMove, pointsInSight } from '../club/race';
import { presetOf } from '../../rules/presets';
import { packAssetsOf } from './pack-assets';
import { rates } from './rates';

/** D30: where a team stands in the race for lead jammer. */
export function raceOf(jam: Jam, seat: Seat): keyof typeof rates.singly {
  if (jam.leadTeam === null) return 'open';
  if (jam.lead === null) return 'lost';
  return jam.leadTeam === seat ? 'leading' : 'chasing';
}

/** What a team has going for it at the start of a round where blockers move singly, in the order of `rates`. */
function singleAssetsOf(bout: Bout, seat: Seat): number[] {
  const jam = jamOf(bout.state);
  const [jammer, rival] = [jammerOf(jam, seat), jammerOf(jam, other(seat))];
  const time = Math.min(4, roundsInJam(bout) - jam.round + 1) / 4;
  const blockers = jam.skaters.filter(
    (skater) => skater.seat === seat && skater.onTrack && !skater.outOfPlay && !isJammer(skater),
  );
  const cards = handOf(bout, seat).reduce((sum, { keep }) => sum + keep, 0);
  const team = [time * blockers.length, (time * cards) / 10];
  if (!jammer) return [...team, 0, 0, 0, 0, 0, 0, 0, 0];

  const turnOf = (skater: Skater) => jam.order.flat().indexOf(jam.skaters.indexOf(skater));
  const reach = jammer.distance + nextMove(bout, jammer, seat);
  const toScore = scoringLines(jam, seat).reduce((sum, line) => sum + clamp(line - reach, -20, 60), 0) / lap;
  return [
    ...team,
    time,
    time * toScore,
    pointsInSight(bout, seat, 1, seat),
    time * Math.min(2, jammer.thrust),
    (time * attributeOf(bout, jammer, 'speed')) / 10,
    clamp((reach - leadLine(jam)) / 6, -1, 1),
    Number(!rival || turnOf(jammer) < turnOf(rival)),
    1,
  ];
}

export const assetsOf = (bout: Bout, seat: Seat): number[] =>
  (presetOf(bout).blockers === 'together' ? packAssetsOf : singleAssetsOf)(bout, seat);

/** The points that a team's assets are likely to be worth by the end of the jam. */
function pointsToCome(bout: Bout, seat: Seat): number {
  const rate = rates[presetOf(bout).blockers][raceOf(jamOf(bout.state), seat)];
  return assetsOf(bout, seat).reduce((sum, asset, i) => sum + asset * (rate[i] ?? 0), 0);
}

/** The points that injuries and the box will cost in later jams. */
function wear(bout: Bout, seat: Seat): number {
  const { state } = bout;
  return coachOf(state, seat).ledger.forms.reduce(
    (sum, form) => sum + 0.1 * form.injuries.length + 0.2 * (form.box?.rounds ?? 0),
    0,
  );
}

/** D7. A half on the clock is taken to be as long as the longest of jams. */
export function jamsLeft(bout: Bout): number {
  const { halfLength } = bout.options;
  const secondHalf = 'jams' in halfLength ? halfLength.jams : Math.max(...jamsInHalf);
  return jamsLeftInHalf(bout) + (bout.state.half === 1 ? secondHalf : 0);
}

/** The spread of one jam's margin, in points. */
const swing = 5;

/**
 * How well a seat stands, after a jam or at the start of a round. In a close bout a unit is a point. A margin counts
 * for less as it grows, and as the jams run out only the result counts. `later` is the jams to come after this one.
 */
export function standing(bout: Bout, seat: Seat, later: number): number {
  const { state } = bout;
  const skating = state.phase === 'skating';
  const margin =
    marginOf(state, seat) +
    (skating ? pointsToCome(bout, seat) - pointsToCome(bout, other(seat)) : 0) +
    (later > 0 ? wear(bout, other(seat)) - wear(bout, seat) : 0);
  const doubt = swing * Math.sqrt(later + (skating ? 0.6 : 0.02));
  return (swing * Math.sqrt(later + 0.6) * margin) / Math.sqrt(margin * margin + doubt * doubt);
}
