import { coachOf, jamOf } from './bout';
import { deckOf } from './deck';
import { isJammer } from './skaters';
import type { Offer, Skater, State } from './state';
import { type Cell, segmentOf } from './track';

/** D22, D28, D34: whether a skater would be asked to block or whip the mover, if the mover came near. */
export function couldReach(state: State, skater: Skater, mover: Skater): boolean {
  if (skater === mover || !skater.onTrack || skater.spent || skater.down || skater.outOfPlay) return false;
  const { orders } = coachOf(state, skater.seat);
  const teamMate = skater.seat === mover.seat;
  const order = teamMate ? orders.whip : orders.block;
  const able = teamMate ? !state.activation?.whipped : deckOf(state, skater.seat).hand.length > 0;
  return able && (order === 'always' || (order === 'jammers' && isJammer(mover)));
}

/** D22, D28: who is asked when the mover enters a cell. Blocks come first, the nearer first, then the inner lane. */
export function offersAt(state: State, mover: Skater, { distance, lane }: Cell): Offer[] {
  return [...jamOf(state).skaters.entries()]
    .filter(
      ([, skater]) => segmentOf(skater.distance) === segmentOf(distance) && couldReach(state, skater, mover),
    )
    .map(([by, skater]) => ({
      by,
      lane: skater.lane,
      gap: Math.abs(skater.lane - lane),
      whip: skater.seat === mover.seat,
    }))
    .filter(({ gap, whip }) => gap === 1 || (gap === 2 && !whip))
    .sort((a, b) => Number(a.whip) - Number(b.whip) || a.gap - b.gap || a.lane - b.lane)
    .map(({ by, gap, whip }) => ({ kind: whip ? 'whip' : 'block', by, zone: gap === 1 ? 'inner' : 'outer' }));
}
