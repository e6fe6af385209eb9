import type { Chart } from './chart';
import type { Outline } from './geometry';

/** A side of the table, in the chart's unit. */
const shortestSide = 60;
export const longestSide = 1000;

export const mostIslands = 8;

/** In all the outlines of one lagoon. */
export const mostPoints = 20_000;

/** In all its beaches. The time to find the first route grows with the cube of this at worst. */
export const mostShorePoints = 800;

export const outlinesOf = ({ shallows, beaches, islands, temple }: Chart): Outline[] => [
  ...shallows,
  ...[...beaches, ...islands, temple].map(({ outline }) => outline),
];

const pointsIn = (outlines: Outline[]) => outlines.reduce((sum, { length }) => sum + length, 0);

export const pointCount = (chart: Chart): number => pointsIn(outlinesOf(chart));

export const shorePointCount = (chart: Chart): number =>
  pointsIn(chart.beaches.map(({ outline }) => outline));

export const fitsTable = ({ width, height }: Chart): boolean =>
  Math.min(width, height) >= shortestSide && Math.max(width, height) <= longestSide;

export const tableLimit = `each side of a table is from ${shortestSide} to ${longestSide} long`;

export const figure = (count: number): string => count.toLocaleString('en-GB');
