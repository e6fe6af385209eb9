import { assertDefined } from '../../../../engine/refusal';
import { activationOf, type Bout, jamOf, moverOf } from '../bout';
import { limitsBetween, termsBetween } from '../activation/block-terms';
import { type Route, routesFrom } from '../activation/routes';
import { presetOf } from '../presets';
import { isJammer, occupiedCells } from '../skaters';
import type { Skater, Stride, Zone } from '../state';
import { checkRoute } from '../activation/stride';
import { allLanes, cellId, lanes } from '../track';
import { couldReach } from '../jam/zones';
import { stopChance } from './chances';
import { least } from './keeping';
import { gainsAt } from './race';
import { stationOf, wallFor, worthOfPlace } from './station';

/** What being stopped is reckoned to cost, in steps. In an outside lane she would be knocked out of bounds. */
const stopped = { jammer: 25, blocker: 6, outside: 1.2 };

/** The cells where the mover could be blocked or whipped, and what entering each is reckoned to cost. A whip is a gain. */
export function hazardsFor(bout: Bout): Map<number, number> {
  const { state } = bout;
  const mover = moverOf(state);
  const hazards = new Map<number, number>();
  function costOf(skater: Skater, zone: Zone, lane: number): number {
    if (skater.seat === mover.seat) return zone === 'inner' ? -2 : 0;
    const chance = stopChance(limitsBetween(bout, skater, mover, zone), termsBetween(bout, skater, mover));
    const stake =
      (isJammer(mover) ? stopped.jammer : stopped.blocker) *
      (lane === 1 || lane === lanes ? stopped.outside : 1);
    // Whole steps leave the search fewer routes to tell apart.
    return Math.ceil(chance * stake);
  }
  for (const skater of jamOf(state).skaters.filter((each) => couldReach(bout, each, mover))) {
    for (const lane of allLanes) {
      const gap = Math.abs(lane - skater.lane);
      const cost = gap === 1 || gap === 2 ? costOf(skater, gap === 1 ? 'inner' : 'outer', lane) : 0;
      const cell = cellId(skater.distance, lane);
      hazards.set(cell, (hazards.get(cell) ?? 0) + cost);
    }
  }
  return hazards;
}

/** Every cell that the mover can end on from a stride, each by its safest route. */
export const routesFor = (bout: Bout, stride: Stride): Route[] =>
  routesFrom(stride, occupiedCells(jamOf(bout.state), moverOf(bout.state)), hazardsFor(bout));

/** A jammer goes as far as is safe, and takes a risk for points or the lead. */
function jammersWorth(bout: Bout, mover: Skater): (route: Route) => number {
  return ({ end, pullsUp, hazard }) => {
    const { points, lead } = gainsAt(bout, mover, end.distance);
    return end.distance + 4 * points + 20 * Number(lead) - hazard - (pullsUp ? 8 * (mover.thrust - 1) : 0);
  };
}

/** A blocker stays with the pack, or runs if there is none, and closes the lanes that her team-mates have left open. */
function blockersWorth(bout: Bout, mover: Skater): (route: Route) => number {
  const [station, wall] = [stationOf(jamOf(bout.state), mover), wallFor(bout, mover)];
  return ({ end: { distance, lane }, hazard }) =>
    (presetOf(bout).outOfPlay ? worthOfPlace(distance, station) : distance) + wall(distance, lane) - hazard;
}

export function bestRoute(bout: Bout, routes: Route[]): Route {
  const mover = moverOf(bout.state);
  const worth = (isJammer(mover) ? jammersWorth : blockersWorth)(bout, mover);
  return assertDefined(
    least(routes, (route) => -worth(route)),
    'a route',
  );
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
