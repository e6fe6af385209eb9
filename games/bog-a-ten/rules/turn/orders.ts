import type { Seat } from '../../../../engine/game';
import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { seatsWhere } from '../crew';
import { canRun } from '../gambles/hurry';
import { beginRepair } from '../jokers/repair';
import { crewAt, type Play, type StaticData } from '../play';
import { refuse } from '../refusals';
import type { Crew, State } from '../state';
import type { Move } from './move-schema';
import { makeMove } from './movement';
import { checkMove, goesUnasked, isCrossing, isLegal } from './moves';

/* B6: every crew gives its order at the same time, and the orders are carried out in seat order. */

const isToMove = ({ status, done }: Crew): boolean => status === 'playing' && !done;

export const seatsToOrder = (state: State): Seat[] =>
  seatsWhere(state, (crew) => isToMove(crew) && !crew.order);

/** B23. A bot is asked all the same, since that is its only way to give up. */
export const isForcedOn = (staticData: StaticData, crew: Crew): boolean =>
  crew.player === 'person' && isCrossing(crew) && !canRun(staticData, crew);

/** A repair is made at once, and leaves the order still to give (B38). */
export function giveOrder(play: Play, seat: Seat, move: Move): Refusal | null {
  const crew = crewAt(play.state, seat);
  const checked = checkMove(play, crew, move);
  if (isRefusal(checked)) return checked;
  if (move.move === 'repair') beginRepair(play, seat);
  else crew.order = move;
  return null;
}

/** Whether a crew has an order of its own choosing, which it may take back while another has yet to choose. */
export const hasOrderToWithdraw = (staticData: StaticData, crew: Crew): boolean =>
  crew.order !== null && !(crew.order.move === 'keep' && isForcedOn(staticData, crew));

export function withdrawOrder(play: Play, seat: Seat): Refusal | null {
  const crew = crewAt(play.state, seat);
  if (!hasOrderToWithdraw(play, crew)) return refuse('noOrder', crew.name);
  crew.order = null;
  play.state.holding = false;
  return null;
}

/** An order that the umpire has made impossible is asked for again, before anyone moves. */
export function reviewOrder(play: Play, crew: Crew): void {
  if (!crew.order || isLegal(play, crew, crew.order)) return;
  crew.order = null;
  play.state.holding = false;
}

/** False while any crew has yet to choose. */
export function carryOutOrders(play: Play): boolean {
  const { state } = play;
  for (const crew of state.crews)
    if (isToMove(crew) && (isForcedOn(play, crew) || (state.holding && goesUnasked(play, crew))))
      crew.order ??= { move: 'keep' };
  if (seatsToOrder(state).length > 0) return false;
  for (const [seat, crew] of state.crews.entries()) {
    const { order } = crew;
    crew.order = null;
    if (order && isToMove(crew)) makeMove(play, seat, order);
  }
  return !state.crews.some(isToMove);
}
