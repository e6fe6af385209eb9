import type { Point } from '../../rules/chart/geometry';
import { gunRange } from '../../rules/rivalry/reach';
import { placed, unbuffered } from '../../../../renderer/kit/board/shapes';
import { paint, white } from '../model/look';
import { along, bearing } from './layout';

/** These sizes are for a table of 305 by 183. */
export const tagSize = 5;
export const creatureSize = 14;

export const edged = { stroke: paint.ink, strokeWidth: 0.45, ...unbuffered };
export const shadow = 'rgb(0 0 0 / 0.3)';

/** Marks the crew that is being asked. */
export const halo = (onFoot: boolean) => ({
  radius: onFoot ? 6.2 : 8.8,
  fill: white(0.28),
  stroke: paint.paper,
  strokeWidth: 0.7,
});

export const courseLine = (course: Point[], stroke: string, scale: number) => ({
  points: course.flat(),
  stroke,
  strokeWidth: 0.9 * scale,
  lineCap: 'round',
  dash: [0, 2.6 * scale],
});

/** How far a crew can shoot (B43). */
export const gunRing = (at: Point, stroke: string, scale: number) => ({
  ...placed(at),
  ...unbuffered,
  radius: gunRange,
  fill: 'rgb(10 20 30 / 0.22)',
  stroke,
  strokeWidth: 1.1 * scale,
  dash: [2 * scale, 1.6 * scale],
});

/** The shaft and the head of the arrow from one crew to the crew that it is taking on. */
export function clashArrow(from: Point, to: Point, colour: string, scale: number) {
  const angle = bearing(from, to);
  const neck = along(to, angle, -3 * scale);
  const barbs = [1, -1].flatMap((side) => along(neck, angle + Math.PI / 2, side * 1.5 * scale));
  const line = { ...unbuffered, stroke: colour, strokeWidth: 1.2 * scale };
  return [
    { ...line, points: [...from, ...to] },
    { ...line, points: [...to, ...barbs], closed: true, fill: colour },
  ];
}
