import { z } from 'zod';
import { nameSchema } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { contains, distance, type Point, reachesCircle } from './geometry';
import { mostIslands } from './limits';

export const pointSchema = z.tuple([z.number(), z.number()]);
const outline = z.array(pointSchema).min(3);

/** `beach` is the index of the beach that rings it. Islands that share a beach lie on a spar. */
const islandSchema = z.object({ name: nameSchema, beach: z.int(), centre: pointSchema, outline });

/** B2, B3. Outlines nest: an island lies within its beach, and a beach within shallows. The rest is deep. */
export const chartSchema = z.object({
  name: nameSchema,
  unit: z.enum(['cm', 'mm']),
  width: z.number().positive(),
  height: z.number().positive(),
  shallows: z.array(outline),
  beaches: z.array(z.object({ name: nameSchema, outline })),
  islands: z.array(islandSchema),
  temple: islandSchema.extend({ stones: z.array(pointSchema).length(10) }),
  exit: pointSchema,
  starts: z.array(pointSchema).length(8),
});
/** Only a twist gives it a `secondExit` (B56). */
export type Chart = z.infer<typeof chartSchema> & { secondExit?: Point };
export type Island = z.infer<typeof islandSchema>;

/** A lagoon of models on a real table, of which the app knows only the names. All its beaches count as beach 0. */
export const tabletopSchema = z.strictObject({
  name: nameSchema,
  unit: chartSchema.shape.unit,
  islands: z
    .array(z.strictObject({ name: nameSchema }))
    .min(1, 'it needs an island')
    .max(mostIslands, `it has ${mostIslands} islands at most`),
});
export type Tabletop = z.infer<typeof tabletopSchema>;

export type Lagoon = Chart | Tabletop;

export const isChart = (lagoon: Lagoon): lagoon is Chart => 'width' in lagoon;

export const islandIdSchema = z.union([z.int().min(0), z.literal('temple')]);
export type IslandId = z.infer<typeof islandIdSchema>;

export const terrainSchema = z.enum(['deep', 'shallows', 'beach', 'island']);
export type Terrain = z.infer<typeof terrainSchema>;

export const exitRadius = 10;

export const exitsOf = ({ exit, secondExit }: Chart): Point[] => (secondExit ? [exit, secondExit] : [exit]);

/** In a straight line. */
export const nearestExit = ({ exit, secondExit }: Chart, at: Point): Point =>
  secondExit && distance(at, secondExit) < distance(at, exit) ? secondExit : exit;

/** How far along a path it first touches an exit, if it does. */
export function reachesExit({ exit, secondExit }: Chart, path: readonly Point[]): number | null {
  const first = reachesCircle(path, exit, exitRadius);
  const second = secondExit ? reachesCircle(path, secondExit, exitRadius) : null;
  return first === null || second === null ? (first ?? second) : Math.min(first, second);
}

export const findIsland = (chart: Chart, id: IslandId): Island | undefined =>
  id === 'temple' ? chart.temple : chart.islands[id];

export const islandOf = (chart: Chart, id: IslandId): Island =>
  assertDefined(findIsland(chart, id), `island ${id}`);

export const islandIds = (lagoon: Lagoon): IslandId[] => [...lagoon.islands.keys(), 'temple'];

export function islandName(lagoon: Lagoon, id: IslandId): string {
  if (id === 'temple') return isChart(lagoon) ? lagoon.temple.name : 'the Temple';
  return assertDefined(lagoon.islands[id], `island ${id}`).name;
}

export const beachRound = (lagoon: Lagoon, id: IslandId): number =>
  isChart(lagoon) ? islandOf(lagoon, id).beach : 0;

export const isOnChart = (chart: Chart, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x <= chart.width && y <= chart.height;

export const islandAt = (chart: Chart, at: Point): IslandId | null =>
  islandIds(chart).find((id) => contains(islandOf(chart, id).outline, at)) ?? null;

export function beachAt(chart: Chart, at: Point): number | null {
  const index = chart.beaches.findIndex((beach) => contains(beach.outline, at));
  return index < 0 ? null : index;
}

export const depthAt = (chart: Chart, at: Point): 'deep' | 'shallows' =>
  chart.shallows.some((shoal) => contains(shoal, at)) ? 'shallows' : 'deep';
