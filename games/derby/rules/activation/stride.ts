import type { Refusal } from '../../../../engine/refusal';
import { king } from '../cards/cards';
import type { Step } from '../events';
import { refuse } from '../refusals';
import type { Stride } from '../state';
import { type Cell, cellId, lanes, markIn } from '../track';

interface MoveLimits {
  thrust: number;
  /** The speed card as it counts (D15), and the strategy card as capped (D16). */
  speed: number;
  laterals: number;
  railRider: boolean;
  /** False where the track's marks count for nothing (D42). */
  marks?: boolean;
}

/** D15: a card above her Speed counts as Speed + 1. */
export const countedSpeed = (card: number, speed: number): number => Math.min(card, speed + 1);

export const firstStride = (
  { distance, lane }: Cell,
  { thrust, speed, laterals, railRider, marks = true }: MoveLimits,
): Stride => ({
  distance,
  lane,
  steps: thrust * speed,
  laterals,
  flung: false,
  railRider,
  speed: marks ? speed : 0,
  grip: marks ? laterals : king,
});

/** D19: the lane of the step that needs no lateral. */
export const driftLane = ({ lane, flung }: Stride): number => (flung ? lane + 1 : lane);

/** D16, D19, D20. Null for a step that she cannot take. */
export function stepTo(from: Stride, lane: number, occupied: ReadonlySet<number>): Stride | null {
  const distance = from.distance + 1;
  const laterals = from.laterals - Math.abs(lane - driftLane(from));
  if (from.steps === 0 || laterals < 0 || Math.abs(lane - from.lane) > 1 || lane < 1 || lane > lanes)
    return null;
  const cell = cellId(distance, lane);
  if (occupied.has(cell)) return null;

  const mark = markIn(cell);
  const bonus = mark?.colour === 'red' && mark.number <= from.speed;
  const slips = mark?.colour === 'yellow' && mark.number > from.grip;
  return {
    distance,
    lane,
    steps: bonus ? from.steps : from.steps - 1,
    laterals,
    flung: slips && !from.railRider,
    railRider: from.railRider && !slips,
    speed: from.speed,
    grip: from.grip,
  };
}

/** D20: she may run into whoever is in the way of her drift, and stop there. */
export const canPullUp = (stride: Stride, occupied: ReadonlySet<number>): boolean =>
  stride.steps > 0 && occupied.has(cellId(stride.distance + 1, driftLane(stride)));

/** D18, D19: a step, as the log and the board tell it. */
export const stepBetween = (from: Stride, to: Stride): Step => ({
  distance: to.distance,
  lane: to.lane,
  bonus: to.steps === from.steps,
  fling: from.flung ? (to.lane > from.lane ? 'flung' : 'held') : null,
});

/** Her stride after each step of some lanes, for as long as they are legal. */
export function stridesAlong(
  from: Stride,
  route: readonly number[],
  occupied: ReadonlySet<number>,
): Stride[] {
  const strides: Stride[] = [];
  for (const lane of route) {
    const next = stepTo(strides.at(-1) ?? from, lane, occupied);
    if (!next) break;
    strides.push(next);
  }
  return strides;
}

/** D15 to D20: a route must be legal, and must use every step unless she pulls up. */
export function checkRoute(
  from: Stride,
  route: readonly number[],
  occupied: ReadonlySet<number>,
): Refusal | null {
  const strides = stridesAlong(from, route, occupied);
  const last = strides.at(-1) ?? from;
  const lane = route[strides.length];
  if (lane === undefined) {
    return last.steps === 0 || canPullUp(last, occupied) ? null : refuse('stepsLeft', last.steps);
  }
  return refuse('badStep', strides.length + 1, faultOfStep(last, lane, occupied));
}

function faultOfStep(from: Stride, lane: number, occupied: ReadonlySet<number>): string {
  if (from.steps === 0) return 'she has no steps left';
  if (lane < 1 || lane > lanes) return 'that is off the track';
  if (Math.abs(lane - from.lane) > 1) return 'a step changes lane by one at most';
  return occupied.has(cellId(from.distance + 1, lane))
    ? 'someone is in that cell'
    : 'she has too few laterals';
}
