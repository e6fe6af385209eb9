import { assertDefined } from '../../../../engine/refusal';
import { type Bout, jamOf, moverOf, strideOf } from '../../rules/bout';
import { presetOf } from '../../rules/presets';
import { attributeOf, isJammer, occupiedCells } from '../../rules/skaters';
import type { Stride } from '../../rules/state';
import { canPullUp, stepTo } from '../../rules/activation/stride';
import { cellId, lanes, lap } from '../../rules/track';
import { progressFor } from '../../rules/advice/stakes';
import type { Option } from './option';
import { slowness } from '../../rules/advice/race';
import { stationOf, wallFor, worthOfPlace } from '../../rules/advice/station';
import { prospectsFor } from './zones';

/** A route so far. */
interface Trail {
  stride: Stride;
  from: Trail | null;
  /** The chance that she is still going, and the worth of the cases in which she has been stopped. */
  going: number;
  banked: number;
  whip: number;
  /** What the whole move would be worth if nothing more happened. */
  promise: number;
}

export interface RouteOption extends Option<{ lanes: number[] }> {
  end: Stride;
}

const nobody: ReadonlySet<number> = new Set();

function routeOf(last: Trail, worth: number): RouteOption {
  const taken: number[] = [];
  for (let trail = last; trail.from; trail = trail.from) taken.push(trail.stride.lane);
  return { answer: { lanes: taken.reverse() }, worth, end: last.stride };
}

/**
 * The ends of her move, found a segment at a time. Of the trails into a cell it keeps those that no other beats on
 * both promise and laterals. `apart` keeps trails with different steps left too, for one who may want to go less far.
 */
function explore(
  bout: Bout,
  start: Trail,
  apart: boolean,
  enter: (from: Trail, to: Stride) => Trail,
): Trail[] {
  const occupied = occupiedCells(jamOf(bout.state), moverOf(bout.state));
  const { skaters } = jamOf(bout.state);
  const ends: Trail[] = [];
  for (let front = [start]; front.length > 0;) {
    const distance = assertDefined(front[0], 'a trail').stride.distance + 1;
    // Most segments are empty, and looking in an empty set costs next to nothing.
    const ahead = skaters.some((skater) => (skater.distance - distance) % lap === 0) ? occupied : nobody;
    const next: Trail[] = [];
    for (const trail of front)
      if (trail.stride.steps === 0 || canPullUp(trail.stride, ahead)) ends.push(trail);
    for (let lane = 1; lane <= lanes; lane++) {
      const first = next.length;
      for (const trail of front) {
        const to = Math.abs(trail.stride.lane - lane) <= 1 && stepTo(trail.stride, lane, ahead);
        if (to) admit(next, first, enter(trail, to), apart);
      }
    }
    front = next;
  }
  return ends;
}

const beats = (a: Trail, b: Trail, apart: boolean) =>
  a.promise >= b.promise &&
  a.stride.laterals >= b.stride.laterals &&
  (!apart || a.stride.steps === b.stride.steps);

/** Adds a trail to those from `first` on, unless one of them beats it, and drops any that it beats. */
function admit(trails: Trail[], first: number, trail: Trail, apart: boolean): void {
  for (let i = trails.length - 1; i >= first; i--) {
    const rival = assertDefined(trails[i], 'a trail');
    if (beats(rival, trail, apart)) return;
    if (!beats(trail, rival, apart)) continue;
    const last = assertDefined(trails.pop(), 'a trail');
    if (i < trails.length) trails[i] = last;
  }
  trails.push(trail);
}

/** A jammer weighs the steps, points and lead that a route could bring against the chance of being stopped on it. */
function jammersEnds(bout: Bout, start: Trail): Option<Trail>[] {
  const mover = moverOf(bout.state);
  const progress = progressFor(bout, mover.seat);
  const prospects = prospectsFor(bout);
  const speed = attributeOf(bout, mover, 'speed');
  const slowed = (thrust: number) => slowness(thrust, speed) - slowness(mover.thrust, speed);

  function enter(from: Trail, stride: Stride): Trail {
    let { going, banked, whip, promise } = from;
    const prospect = prospects.get(cellId(stride.distance, stride.lane));
    if (prospect) {
      const out = stride.lane === 1 || stride.lane === lanes;
      banked +=
        going * (1 - prospect.safe) * (progress(stride.distance) - (out ? slowed(0) : slowed(1) + speed / 3));
      going *= prospect.safe;
      whip = Math.max(whip, prospect.whip);
    }
    if (prospect || !from.from || stride.steps === from.stride.steps)
      promise = banked + going * progress(stride.distance + stride.steps + whip);
    return { stride, from, going, banked, whip, promise };
  }
  return explore(bout, start, false, enter).map((trail) => {
    const { stride, banked, going, promise } = trail;
    const worth = stride.steps > 0 ? banked + going * (progress(stride.distance) - slowed(1)) : promise;
    return { answer: trail, worth: worth - 0.1 * Math.abs(stride.lane - 3) };
  });
}

/** A blocker keeps her station in the pack, and closes the lanes that her team-mates have left open. */
function blockersEnds(bout: Bout, start: Trail): Option<Trail>[] {
  const mover = moverOf(bout.state);
  const [station, wall] = [stationOf(jamOf(bout.state), mover), wallFor(bout, mover)];
  const flees = !presetOf(bout).outOfPlay;
  const enter = (from: Trail, stride: Stride) => ({ stride, from, going: 1, banked: 0, whip: 0, promise: 0 });
  return explore(bout, start, true, enter).map((trail) => {
    const { distance, lane } = trail.stride;
    return {
      answer: trail,
      worth: (flees ? distance : worthOfPlace(distance, station)) + wall(distance, lane),
    };
  });
}

/** D15 to D20: the mover's routes that are within `margin` of her best. */
export function routes(bout: Bout, margin: number): RouteOption[] {
  const stride = strideOf(bout.state);
  const start = { stride, from: null, going: 1, banked: 0, whip: 0, promise: 0 };
  const ends = (isJammer(moverOf(bout.state)) ? jammersEnds : blockersEnds)(bout, start);
  const least = ends.reduce((most, { worth }) => Math.max(most, worth), -Infinity) - margin;
  return ends.filter(({ worth }) => worth >= least).map(({ answer, worth }) => routeOf(answer, worth));
}
