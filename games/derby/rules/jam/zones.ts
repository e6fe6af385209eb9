import { type Bout, coachOf, jamOf } from '../bout';
import { blocksLeft, formationOf } from '../pack/pace';
import { presetOf } from '../presets';
import { deckOf } from '../cards/deck';
import { isJammer } from '../skaters';
import type { Coach, Offer, Skater } from '../state';
import { type Cell, lap } from '../track';

/** D34. */
export const usualOrders: Coach['orders'] = { block: 'jammers', whip: 'jammers', foul: 'jammers' };

/** D34. Club and expert keep to the usual orders. A person who takes the seat back finds hers as she left them. */
export const ordersOf = ({ player, orders }: Coach): Coach['orders'] =>
  player === 'club' || player === 'expert' ? usualOrders : orders;

/** D37: a formation gives only so many blocks in a round, and only one kind whips. The jammers leave each other alone. */
function formationAllows({ state }: Bout, skater: Skater, teamMate: boolean): boolean {
  const jam = jamOf(state);
  const formation = formationOf(jam, skater.seat);
  if (!formation) return true;
  if (isJammer(skater)) return false;
  return teamMate ? formation.whips : blocksLeft(jam, skater.seat) > 0;
}

/** D22, D28, D34: whether a skater would be asked to block or whip the mover, if the mover came near. */
export function couldReach(bout: Bout, skater: Skater, mover: Skater): boolean {
  const { state } = bout;
  if (skater === mover || !skater.onTrack || skater.spent || skater.down || skater.outOfPlay) return false;
  const orders = ordersOf(coachOf(state, skater.seat));
  const teamMate = skater.seat === mover.seat;
  if ((teamMate && !presetOf(bout).fullBlocks) || !formationAllows(bout, skater, teamMate)) return false;
  const order = teamMate ? orders.whip : orders.block;
  const able = teamMate ? !state.activation?.whipped : deckOf(state, skater.seat).hand.length > 0;
  return able && (order === 'always' || (order === 'jammers' && isJammer(mover)));
}

/** D22, D28: who is asked when the mover enters a cell. Blocks come first, the nearer first, then the inner lane. */
export function offersAt(bout: Bout, mover: Skater, { distance, lane }: Cell): Offer[] {
  const { skaters } = jamOf(bout.state);
  const level = skaters.filter(
    (skater) => (skater.distance - distance) % lap === 0 && couldReach(bout, skater, mover),
  );
  if (level.length === 0) return [];
  return level
    .map((skater) => ({
      by: skaters.indexOf(skater),
      lane: skater.lane,
      gap: Math.abs(skater.lane - lane),
      whip: skater.seat === mover.seat,
    }))
    .filter(({ gap, whip }) => gap === 1 || (gap === 2 && !whip))
    .sort((a, b) => Number(a.whip) - Number(b.whip) || a.gap - b.gap || a.lane - b.lane)
    .map(({ by, gap, whip }) => ({ kind: whip ? 'whip' : 'block', by, zone: gap === 1 ? 'inner' : 'outer' }));
}
