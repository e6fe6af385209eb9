import { z } from 'zod';
import type { Refusal } from '../../../../engine/refusal';
import { interrupt, playBlock } from './block';
import { offererOf } from './block-terms';
import { forcedRoute } from './routes';
import { presetOf } from '../presets';
import {
  activationOf,
  ask,
  type Bout,
  her,
  jamOf,
  moverOf,
  type Play,
  type Next,
  skaterAt,
  strideOf,
} from '../bout';
import type { Step } from '../events';
import { judge } from '../jam/scoring';
import { attributeOf, has, occupiedCells } from '../skaters';
import type { Skater, Stride } from '../state';
import { canPullUp, checkRoute, driftLane, stepBetween, stepTo } from './stride';
import { holdTrial } from './trials';
import { couldReach, offersAt } from '../jam/zones';

export const routeSchema = z.strictObject({ lanes: z.array(z.int()).max(200) });

export function planRoute({ state }: Play, lanes: number[]): Refusal | null {
  const refusal = checkRoute(strideOf(state), lanes, occupiedCells(jamOf(state), moverOf(state)));
  if (!refusal) Object.assign(activationOf(state), { route: lanes, interrupted: null });
  return refusal;
}

/** D15 to D28: takes her move one step further, or ends it. */
export function moveOn(play: Play): Next {
  const { state } = play;
  const activation = activationOf(state);
  const mover = moverOf(state);
  const { stride, route, block } = activation;
  // A referee's card waits until the block that was fouled in is settled.
  if (activation.trials.length > 0 && !block.shown) return holdTrial(play);

  const [offer] = activation.offers;
  if (offer && !block.declared && !couldReach(play, skaterAt(state, offer.by), mover))
    activation.offers.shift();
  else if (offer?.kind === 'block') return playBlock(play);
  else if (offer && presetOf(play).blockers === 'together') takeWhip(play, true);
  else if (offer) return ask('whip', mover.seat, offer.by);
  else if (!stride || stride.steps === 0)
    Object.assign(activation, { stage: 'star', stride: null, route: null, interrupted: null });
  else if (!route && stride.laterals > 0) {
    activation.route = forcedRoute(stride, occupiedCells(jamOf(state), mover));
    if (!activation.route) return ask('route', mover.seat, activation.skater);
  } else takeStep(play, stride);
  return 'go-on';
}

/** With no laterals there is nothing to choose, so she needs no route. */
function takeStep(play: Play, stride: Stride): void {
  const { state, events } = play;
  const activation = activationOf(state);
  const mover = moverOf(state);
  const occupied = occupiedCells(jamOf(state), mover);
  const lane = activation.route ? activation.route.shift() : driftLane(stride);
  const next = lane === undefined ? null : stepTo(stride, lane, occupied);

  if (next) {
    activation.stride = next;
    activation.taken += 1;
    Object.assign(mover, { distance: next.distance, lane: next.lane });
    trailOf(play, stride).push(stepBetween(stride, next));
    judge(play);
    activation.offers = offersAt(play, mover, next);
  } else if (canPullUp(stride, occupied) && (lane === undefined || !activation.route)) {
    mover.thrust = 1;
    activation.stride = null;
    events.push({ type: 'pulled-up', rule: 'D20', ...her(mover) });
  } else {
    // The umpire has moved someone into her way, or out of it.
    activation.route = null;
  }
}

/** The steps of this stretch of her move, which are told as one event. */
function trailOf({ state, events }: Play, { distance, lane }: Stride) {
  const last = events.findLast(({ type }) => type !== 'scored' && type !== 'lead');
  const mover = moverOf(state);
  if (last?.type === 'skated' && last.seat === mover.seat && last.member === mover.member) return last.steps;
  const steps: Step[] = [];
  events.push({ type: 'skated', rule: 'D15', ...her(mover), from: { distance, lane }, steps });
  return steps;
}

/** D3, D28, D37. */
export function whipFrom(bout: Bout, giver: Skater): number {
  const strength = attributeOf(bout, giver, 'strength');
  const steps = presetOf(bout).blockers === 'together' ? strength : Math.ceil(strength / 2);
  return steps + (has(bout, giver, 'Slingshot') ? 2 : 0);
}

/** D28. */
export function takeWhip(play: Play, wanted: boolean): void {
  const { state } = play;
  const activation = activationOf(state);
  const giver = offererOf(state);
  activation.offers.shift();
  if (!wanted) return;
  const steps = whipFrom(play, giver);
  giver.spent = activation.whipped = true;
  strideOf(state).steps += steps;
  interrupt(play);
  play.events.push({ type: 'whipped', rule: 'D28', ...her(moverOf(state)), by: giver.member, steps });
}
