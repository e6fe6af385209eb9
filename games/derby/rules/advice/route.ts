import { assertDefined } from '../../../../engine/refusal';
import { activationOf, type Bout, jamOf, moverOf } from '../bout';
import { type Route, routesFrom } from '../activation/routes';
import { presetOf } from '../presets';
import { isJammer, occupiedCells } from '../skaters';
import type { Stride } from '../state';
import { checkRoute } from '../activation/stride';
import { allLanes, cellId, lanes, lap } from '../track';
import { couldReach } from '../jam/zones';
import { packAfterRound } from './pace';

/** What entering a zone is reckoned to cost, in steps. A whip is a gain. */
const hazardOf = { inner: 5, outer: 2.5, whip: -2 };

/** The cells where the mover could be blocked or whipped. */
export function hazardsFor(bout: Bout): Map<number, number> {
  const { state } = bout;
  const mover = moverOf(state);
  const hazards = new Map<number, number>();
  const reachable = jamOf(state).skaters.filter((skater) => couldReach(bout, skater, mover));
  for (const skater of reachable) {
    for (const lane of allLanes) {
      const gap = Math.abs(lane - skater.lane);
      const costs = skater.seat === mover.seat ? [0, hazardOf.whip] : [0, hazardOf.inner, hazardOf.outer];
      const cell = cellId(skater.distance, lane);
      hazards.set(cell, (hazards.get(cell) ?? 0) + (costs[gap] ?? 0));
    }
  }
  return hazards;
}

/** Every cell that the mover can end on from a stride, each by its safest route. */
export const routesFor = (bout: Bout, stride: Stride): Route[] =>
  routesFrom(stride, occupiedCells(jamOf(bout.state), moverOf(bout.state)), hazardsFor(bout));

/** A jammer goes as far as is safe. A blocker stays with the pack, in the middle lanes where her zones cover most. */
export function bestRoute(bout: Bout, routes: Route[]): Route {
  const { state } = bout;
  const mover = moverOf(state);
  const pack = presetOf(bout).outOfPlay ? packAfterRound(state) : mover.distance + lap;
  const worth = ({ end, pullsUp, hazard }: Route) =>
    isJammer(mover)
      ? end.distance - hazard - (pullsUp ? 8 * (mover.thrust - 1) : 0)
      : -Math.abs(end.distance - pack) - hazard - Math.abs(end.lane - (lanes + 1) / 2) - Number(pullsUp) * 2;
  return routes.reduce((best, route) => (worth(route) > worth(best) ? route : best));
}

/** After a block she carries on as she meant to, if she still can. */
export function proposeRoute(bout: Bout): number[] {
  const { state } = bout;
  const { stride, interrupted } = activationOf(state);
  const from = assertDefined(stride, 'a move');
  if (interrupted && !checkRoute(from, interrupted, occupiedCells(jamOf(state), moverOf(state))))
    return interrupted;
  return bestRoute(bout, routesFor(bout, from)).lanes;
}
