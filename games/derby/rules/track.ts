import { z } from 'zod';

/** D5. Lane 1 is the inside, and segment 0 the pivot line. */
export const lap = 36;
export const lanes = 6;

/** D6: `distance` is the segment, counted on without wrapping. */
export const cellSchema = z.object({ distance: z.int(), lane: z.int() });
export type Cell = z.infer<typeof cellSchema>;

export interface Mark {
  colour: 'red' | 'yellow';
  number: number;
}

const red = (number: number): Mark => ({ colour: 'red', number });
const yellow = (number: number): Mark => ({ colour: 'yellow', number });

/** D5: by lane, and then by segment of the first bend. The second bend is half a lap on. */
const marks: Partial<Record<number, Partial<Record<number, Mark>>>> = {
  1: { 2: red(7), 3: yellow(8), 4: red(5), 5: yellow(11), 6: red(3), 7: yellow(12) },
  2: { 3: red(9), 4: yellow(6), 5: red(8), 7: red(7), 8: yellow(10), 9: red(5), 10: red(4) },
  3: { 2: red(12), 3: yellow(3), 4: red(10), 5: yellow(5), 6: red(8), 7: yellow(5), 9: yellow(4) },
  4: { 5: yellow(4) },
};

export const segmentOf = (distance: number): number => ((distance % lap) + lap) % lap;

export const allLanes: readonly number[] = Array.from({ length: lanes }, (_, i) => i + 1);

/** One number for a cell, whichever lap it is reached on. */
export const cellId = (distance: number, lane: number): number => segmentOf(distance) * lanes + lane - 1;

/** By `cellId`, because a search for routes looks up thousands. */
const marksByCell = Array.from(
  { length: lap * lanes },
  (_, id) => marks[(id % lanes) + 1]?.[Math.floor(id / lanes) % (lap / 2)],
);

export const markIn = (cell: number): Mark | undefined => marksByCell[cell];

export const markAt = (distance: number, lane: number): Mark | undefined => markIn(cellId(distance, lane));

/** The distance at the same segment that lies from 18 behind `to` to 17 ahead of it. */
export const nearestTo = (to: number, distance: number): number =>
  to + segmentOf(distance - to + lap / 2) - lap / 2;

/** A line-up's five posts, in order. The pivot is a blocker too (D8). */
export const posts = ['pivot', 'blocker', 'blocker', 'blocker', 'jammer'] as const;
export const pivotPost = 0;
export const jammerPost = 4;

/** D9: the inner team's, by post. */
const starts: Cell[] = [
  { distance: 0, lane: 3 },
  { distance: -1, lane: 2 },
  { distance: -2, lane: 3 },
  { distance: -3, lane: 2 },
  { distance: -6, lane: 3 },
];

/** D9: the home team is outside in the first jam, and the teams swap for each one after. */
export const startsOutside = (jam: number, seat: number): boolean => (jam + seat) % 2 === 1;

export const startingCells = (outer: boolean): Cell[] =>
  starts.map(({ distance, lane }) => ({ distance, lane: outer ? lanes + 1 - lane : lane }));
