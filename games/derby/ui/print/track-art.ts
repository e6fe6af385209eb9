import { allLanes, lanes, lap, markAt, posts, startingCells } from '../../rules/track';
import { centre, headingAt, innerRadius, middleOf, outerRadius, pointAt, radiusOf } from '../board/oval';

/** The track and a rim for its numbers, in feet. The rest of the floor would only take paper. */
const rim = 2;
const bendsMiddle = 6;
const reach = pointAt(bendsMiddle, outerRadius)[0] - centre[0];
export const frame = {
  x: centre[0] - reach - rim,
  y: centre[1] - outerRadius - rim,
  width: 2 * (reach + rim),
  height: 2 * (outerRadius + rim),
};

/** With true arcs, which stay smooth at any size. */
export function ring(radius: number): string {
  const half = reach - outerRadius;
  const bend = (way: number) => `a${radius} ${radius} 0 0 0 0 ${way * 2 * radius}`;
  return `M${centre[0] - half} ${centre[1] + radius}h${2 * half}${bend(-1)}h${-2 * half}${bend(1)}Z`;
}

const across = (distance: number): string =>
  `M${pointAt(distance, innerRadius)}L${pointAt(distance, outerRadius)}`;

const degreesAt = (distance: number) => (headingAt(distance) * 180) / Math.PI;

const segments = Array.from({ length: lap }, (_, segment) => segment);

export const laneLines = allLanes.slice(0, lanes - 1).map((lane) => ring(radiusOf(lane + 0.5)));
export const segmentLines = segments.map((segment) => across(segment + 0.5)).join('');

export const marks = segments.flatMap((distance) =>
  allLanes.flatMap((lane) => {
    const mark = markAt(distance, lane);
    return mark ? { mark, heading: degreesAt(distance), at: middleOf({ distance, lane }) } : [];
  }),
);

export const starts = [false, true].flatMap((outer) =>
  startingCells(outer).map((cell, post) => ({
    at: middleOf(cell),
    letter: posts[post]?.charAt(0).toUpperCase(),
  })),
);

/** Which way to skate, just inside the track. */
export const arrows = [-3, 6, 15, 24].map(
  (distance) => `translate(${pointAt(distance, innerRadius - 1.5)}) rotate(${degreesAt(distance)})`,
);

export const startLines = [
  { name: 'Pivot line', distance: 0.5 },
  { name: 'Jammer line', distance: (startingCells(false).at(-1)?.distance ?? 0) + 0.5 },
].map(({ name, distance }) => ({ name, line: across(distance), at: pointAt(distance, innerRadius - 1.1) }));

/** The numbers of the segments and of the lanes, and the names of the start lines. */
export const labels = [
  ...segments.map((segment) => ({ text: segment, at: pointAt(segment, outerRadius + rim / 2), size: 0.095 })),
  ...allLanes.map((lane) => ({
    text: `Lane ${lane}`,
    at: middleOf({ distance: lap / 2 - 3, lane }),
    size: 0.08,
  })),
  ...startLines.map(({ name, at }) => ({ text: name, at, size: 0.09 })),
];
