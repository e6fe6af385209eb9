import { z } from 'zod';
import { type Refusal, assertDefined } from '../../../../engine/refusal';
import {
  beachAt,
  type Chart,
  depthAt,
  exitsOf,
  findIsland,
  islandIdSchema,
  isOnChart,
  pointSchema,
  reachesExit,
  type Terrain,
} from '../chart/chart';
import { cut, lengthOf, nearestOf, type Point } from '../chart/geometry';
import { Pilot } from '../chart/pilot';
import { refuse } from '../refusals';

/** A point on land stands for the shore nearest to it. */
export const goalSchema = z.discriminatedUnion('to', [
  z.strictObject({ to: z.literal('point'), at: pointSchema }),
  z.strictObject({ to: z.literal('island'), island: islandIdSchema }),
  z.strictObject({ to: z.literal('exit') }),
]);
export type Goal = z.infer<typeof goalSchema>;

export const maxWaypoints = 20;

/** What a player asks for. The rules find the route, so no answer can cross land. */
export const headingSchema = z.strictObject({
  goal: goalSchema,
  via: z.array(pointSchema).max(maxWaypoints, `a route has ${maxWaypoints} waypoints at most`),
});
export type Heading = z.infer<typeof headingSchema>;

/** The part of a route that lies ahead, and the beach that it ends on, if any. */
export const courseSchema = z.object({
  goal: goalSchema,
  ahead: z.array(pointSchema),
  beach: z.int().nullable(),
});
export type Course = z.infer<typeof courseSchema>;

/** B56: to whichever exit is nearer by water. */
function wayOut(chart: Chart, from: Point): Point[] | null {
  const ways = exitsOf(chart).map((exit) => Pilot.of(chart).toPoint(from, exit));
  return nearestOf(ways, (way) => (way ? lengthOf(way) : Infinity)) ?? null;
}

/** B7: the shortest route in water, by way of each waypoint. */
export function plot(chart: Chart, from: Point, { goal, via }: Heading): Course | Refusal {
  const pilot = Pilot.of(chart);
  const points = goal.to === 'point' ? [...via, goal.at] : via;
  if (!points.every((point) => isOnChart(chart, point))) return refuse('routeOffMap');
  if (via.some((point) => beachAt(chart, point) !== null)) return refuse('waypointOnLand');

  const legs = via.map((point, i) => pilot.toPoint(via[i - 1] ?? from, point));
  const last = via.at(-1) ?? from;
  let beach: number | null = null;
  if (goal.to === 'exit') legs.push(wayOut(chart, last));
  else if (goal.to === 'point') {
    beach = beachAt(chart, goal.at);
    legs.push(pilot.toPoint(last, beach === null ? goal.at : pilot.landingNear(beach, goal.at)));
  } else {
    const island = findIsland(chart, goal.island);
    if (!island) return refuse('noSuch', 'island');
    beach = island.beach;
    legs.push(pilot.toBeach(last, beach));
  }
  if (legs.includes(null)) return refuse('noRoute');
  return { goal, ahead: legs.flatMap((leg) => leg?.slice(1) ?? []), beach };
}

/** One turn's part of a course. */
export interface Passage {
  path: Point[];
  end: Point;
  length: number;
  terrain: Terrain;
  escapes: boolean;
  /** What is left for later turns. Null on arrival. */
  rest: Course | null;
}

/** B7, B8, B29. A crew with an idol goes no further than the edge of the exit. */
export function passage(chart: Chart, from: Point, course: Course, range: number, idol: boolean): Passage {
  const whole = [from, ...course.ahead];
  const toExit = idol ? reachesExit(chart, whole) : null;
  const escapes = toExit !== null && toExit <= range;
  const { covered, ahead } = cut(whole, escapes ? toExit : range);
  const end = assertDefined(covered.at(-1), 'the end of a path');
  const arrives = !escapes && ahead.length === 0;
  return {
    path: covered,
    end,
    length: lengthOf(covered),
    terrain: arrives && course.beach !== null ? 'beach' : depthAt(chart, end),
    escapes,
    rest: arrives || escapes ? null : { ...course, ahead },
  };
}
