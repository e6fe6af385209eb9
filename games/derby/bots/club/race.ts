import type { Seat } from '../../../../engine/game';
import { type Bout, jamOf, other } from '../../rules/bout';
import { valueOfHeld } from '../../rules/cards/cards';
import { deckOf } from '../../rules/cards/deck';
import { attributeOf } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { countedSpeed } from '../../rules/activation/stride';
import { nearestTo, segmentOf } from '../../rules/track';
import { clamp } from '../../rules/advice/chances';
import { isYetToMove, jammerOf, scoringLines } from '../../rules/advice/race';
import { packPace } from '../../rules/advice/station';
import { presetOf } from '../../rules/presets';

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
  const pace = packPace;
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
