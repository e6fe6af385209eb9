import type { Seat } from '../../../../engine/game';
import { activationOf, type Bout, jamOf, moverOf } from '../bout';
import { leadLine } from '../jam/scoring';
import { presetOf } from '../presets';
import { attributeOf, has, isJammer } from '../skaters';
import { lanes } from '../track';
import { scoringLines, slowness } from './race';

/** In steps of a jammer's progress, as every worth here is. */
export const prizes = { point: 8, lead: 40 };

const stoppedBlocker = 4;

/** What it is worth to a jammer to have got to a distance. */
export function progressFor(bout: Bout, seat: Seat): (distance: number) => number {
  const jam = jamOf(bout.state);
  const lines = scoringLines(jam, seat);
  const lead = presetOf(bout).leadJammer ? leadLine(jam) : Infinity;
  return (distance) => {
    let worth = distance >= lead ? distance + prizes.lead : distance;
    for (const line of lines) if (distance >= line) worth += prizes.point;
    return worth;
  };
}

/** What the mover would lose by each result of a block (D24). */
export function stakes(bout: Bout): { jostled(force: number): number; stopped: number; down: number } {
  const { state } = bout;
  const mover = moverOf(state);
  if (!isJammer(mover)) return { jostled: () => 0, stopped: stoppedBlocker, down: 2 * stoppedBlocker };
  const progress = progressFor(bout, mover.seat);
  const speed = attributeOf(bout, mover, 'speed');
  const end = mover.distance + (activationOf(state).stride?.steps ?? 0);
  const left = progress(end) - progress(mover.distance);
  const slowed = (thrust: number) => slowness(thrust, speed) - slowness(mover.thrust, speed);
  const floored = left + slowed(has(bout, mover, 'Bounce Back') ? 1 : 0);
  return {
    jostled: (force) => progress(end) - progress(Math.max(mover.distance, end - force)),
    stopped: mover.lane === 1 || mover.lane === lanes ? floored : left + slowed(1),
    down: floored + 2,
  };
}
