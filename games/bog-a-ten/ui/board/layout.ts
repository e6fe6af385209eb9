import { type Chart, islandIds, islandOf, isOnChart } from '../../rules/chart/chart';
import { distance, nearestOf, type Point, towards } from '../../rules/chart/geometry';
import { isInWater, standingPoint } from '../../rules/crew';
import type { Crew, State } from '../../rules/state';
import { type Box, boxAround, claimPlace } from '../../../../renderer/kit/board/labels';
import type { Size } from '../../../../renderer/kit/board/viewport';
import { scaleOf } from './scale';

const hullLength = 13;
export const pawnRadius = 3.9;

/** Where one crew's pieces are drawn. Crews in one place are set apart, so that none hides another. */
export interface Berth {
  /** The way that its launch points, in radians. */
  heading: number;
  /** The middle of its launch. */
  hull: Point | null;
  /** Its men, when they are not aboard. */
  pawn: Point | null;
  /** The middle of whichever piece the men are with. */
  middle: Point;
}

export const bearing = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const along = ([x, y]: Point, angle: number, length: number): Point => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];

const inland = (chart: Chart, at: Point): Point =>
  nearestOf(
    islandIds(chart).flatMap((id) => islandOf(chart, id).outline),
    (point) => distance(point, at),
  ) ?? at;

function headingOf(chart: Chart, crew: Crew, last: number | undefined): number {
  if (!isInWater(crew)) return bearing(crew.at, inland(chart, crew.at));
  const next = crew.course?.ahead[0];
  return next ? bearing(crew.at, next) : (last ?? bearing(crew.at, chart.temple.centre));
}

/** The first of some places that is clear of those taken, which it then joins. */
function claim<T>(taken: Point[], room: number, choices: T[], pointOf: (choice: T) => Point): T | undefined {
  const choice =
    choices.find((each) => taken.every((other) => distance(other, pointOf(each)) >= room)) ?? choices[0];
  if (choice !== undefined) taken.push(pointOf(choice));
  return choice;
}

const ring = (at: Point, radius: number, places: number): Point[] =>
  Array.from({ length: places }, (_, i) =>
    along(at, (i % 2 ? Math.PI : 0) - (Math.floor(i / 2) * 2 * Math.PI) / places, radius),
  );

export const isOnBoard = ({ status }: Crew): boolean => status === 'playing' || status === 'escaped';

/** `headings` are the ways that launches last sailed. Men stand clear of `signs`. */
export function berthsOf(
  chart: Chart,
  { crews }: State,
  headings: Map<number, number>,
  signs: Point[] = [],
): (Berth | null)[] {
  const hulls: Point[] = [];
  const pawns = [...signs];
  const scale = scaleOf(chart);
  const [length, radius] = [hullLength * scale, pawnRadius * scale];
  return crews.map((crew, seat) => {
    if (!isOnBoard(crew)) return null;
    const ahead = headingOf(chart, crew, headings.get(seat));
    const amidships = (angle: number) => along(crew.at, angle, -length / 2);
    const swings = [0, 0.7, -0.7, 1.4, -1.4]
      .map((swing) => ahead + swing)
      .filter((angle) => isOnChart(chart, along(crew.at, angle, -length - scale)));
    const heading = (crew.integrity > 0 ? claim(hulls, 4.2 * scale, swings, amidships) : undefined) ?? ahead;
    const hull = crew.integrity > 0 ? amidships(heading) : null;
    if (hull && isInWater(crew)) return { heading, hull, pawn: null, middle: hull };

    const spot =
      crew.place.on === 'beach'
        ? towards(crew.at, inland(chart, crew.at), 2.6 * scale)
        : standingPoint(chart, crew);
    const spots = [spot, ...ring(spot, radius * 1.75, 6), ...ring(spot, radius * 3.4, 8)];
    const pawn = claim(pawns, radius * 1.65, spots, (point) => point) ?? spot;
    return { heading, hull, pawn, middle: pawn };
  });
}

/** A place beside a piece for a label or a creature, on the map and covering as little as can be. It is added to `taken`. */
export function placeBeside(chart: Chart, taken: Box[], at: Point, { width, height }: Size, weight = 1): Box {
  const sides: Point[] = [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [0.8, -0.8],
    [-0.8, -0.8],
    [0.8, 0.8],
    [-0.8, 0.8],
  ];
  const boxes = [5, 8, 13]
    .map((gap) => gap * scaleOf(chart))
    .concat([1, 2, 3, 4].map((rows) => 8 * scaleOf(chart) + rows * 1.05 * height))
    .flatMap((gap) =>
      sides.map(([dx, dy]) =>
        boxAround([at[0] + dx * (gap + width / 2), at[1] + dy * (gap + height / 2)], width, height),
      ),
    );
  return claimPlace(chart, taken, [boxes[0] ?? boxAround(at, width, height), ...boxes.slice(1)], weight);
}
