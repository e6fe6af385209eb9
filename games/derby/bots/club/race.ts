import type { Seat } from '../../../../engine/game';
import { type Bout, jamOf, of, other } from '../../rules/bout';
import { valueOfHeld } from '../../rules/cards/cards';
import { deckOf } from '../../rules/cards/deck';
import { leadLine } from '../../rules/jam/scoring';
import { atPost, attributeOf, isJammer } from '../../rules/skaters';
import type { Jam, Skater } from '../../rules/state';
import { countedSpeed } from '../../rules/activation/stride';
import { jammerPost, lap, nearestTo, segmentOf } from '../../rules/track';
import { clamp } from '../../rules/advice/chances';
import { presetOf } from '../../rules/presets';
import { weights } from './weights';

export function jammerOf(jam: Jam, seat: Seat): Skater | null {
  const jammer = atPost(jam, seat, jammerPost);
  return jammer?.onTrack ? jammer : null;
}

export function isYetToMove(jam: Jam, skater: Skater): boolean {
  const index = jam.skaters.indexOf(skater);
  for (const group of jam.order) if (group.includes(index)) return true;
  return false;
}

/** D31: the distances that a team's jammer must reach for her next point from each blocker. */
export function scoringLines(jam: Jam, seat: Seat): number[] {
  const lapped = of(jam.lapped, other(seat));
  const lines: number[] = [];
  let rearmost = Infinity;
  for (const skater of jam.skaters) {
    if (!skater.onTrack || isJammer(skater)) continue;
    if (skater.seat === seat) rearmost = Math.min(rearmost, skater.distance);
    else if (skater.outOfPlay !== 'ahead')
      lines.push(skater.distance + lap * ((lapped[skater.post] ?? 0) + 1) + 1);
  }
  const first = lines.length > 0 ? Math.min(...lines) : rearmost + lap * (Math.max(...lapped) + 1) + 1;
  while (lines.length < lapped.length) lines.push(first);
  return lines;
}

/** What it is worth to a jammer to have got to a distance. */
export function progressFor(jam: Jam, seat: Seat): (distance: number) => number {
  const [lines, lead] = [scoringLines(jam, seat), leadLine(jam)];
  return (distance) => {
    let worth = distance >= lead ? distance + weights.lead : distance;
    for (const line of lines) if (distance >= line) worth += weights.point;
    return worth;
  };
}

/** D14: the steps that she will lose in getting back to full thrust. */
export const slowness = (thrust: number, speed: number): number =>
  thrust === 0 ? 3 * speed : thrust === 1 ? speed : 0;

/** The steps of a jammer's next move. Only the seat that is looking knows its own speed card. */
export function nextMove(bout: Bout, jammer: Skater, looking: Seat): number {
  const speed = attributeOf(bout, jammer, 'speed');
  const laid = jammer.seat === looking ? (deckOf(bout.state, looking).laid[jammer.place] ?? -1) : -1;
  const card = laid < 0 ? speed - 1 : countedSpeed(valueOfHeld(laid), speed);
  return Math.min(presetOf(bout).thrust.most, jammer.thrust + 1) * (card + 1);
}

/** Whether the other team's jammer has yet to move in this round, and could get as far as this skater. */
export function expectsJammer(bout: Bout, skater: Skater): boolean {
  const jam = jamOf(bout.state);
  const rival = jammerOf(jam, other(skater.seat));
  if (!rival || !isYetToMove(jam, rival)) return false;
  return segmentOf(skater.distance - rival.distance - 1) < nextMove(bout, rival, skater.seat) + 3;
}

/** The share of passes that get through a pack in one move. */
const getsThrough = 0.65;

/** The points that a team's jammer can expect from her next one or two moves. */
export function pointsInSight(bout: Bout, seat: Seat, moves: number, looking: Seat): number {
  const jam = jamOf(bout.state);
  const jammer = jammerOf(jam, seat);
  if (!jammer || moves === 0) return 0;
  const { pace } = weights;
  const second = Math.min(presetOf(bout).thrust.most, jammer.thrust + 2) * attributeOf(bout, jammer, 'speed');
  const reach = jammer.distance + nextMove(bout, jammer, looking) + (moves - 1) * (second - pace);
  // D13: the pack moves before a jammer who is behind it.
  const trails =
    !isYetToMove(jam, jammer) &&
    (jam.pace !== null || nearestTo(jam.middle + pace, jammer.distance) < jam.middle + pace);
  let points = 0;
  for (const line of scoringLines(jam, seat))
    points += clamp(0.5 + (reach - line - (trails ? pace + 2 : 0)) / 10, 0, 1);
  return getsThrough * points;
}
