/** A point or a vector, in a picture's pixels from its top left edge. */
export type Point = readonly [x: number, y: number];

export const plus = (a: Point, b: Point, times = 1): Point => [a[0] + b[0] * times, a[1] + b[1] * times];
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const scaled = ([x, y]: Point, by: number): Point => [x * by, y * by];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const length = ([x, y]: Point): number => Math.hypot(x, y);
export const distance = (a: Point, b: Point): number => length(minus(a, b));
export const unit = (a: Point): Point => scaled(a, 1 / (length(a) || 1));
export const rightOf = ([x, y]: Point): Point => [-y, x];
export const turned = (a: Point, angle: number): Point =>
  plus(scaled(a, Math.cos(angle)), rightOf(a), Math.sin(angle));
export const mean = (points: Point[]): Point =>
  points.reduce<Point>((sum, each) => plus(sum, each, 1 / points.length), [0, 0]);

/** A rectangle at any angle. `right` and `down` run along the whole of its sides. */
export interface Box {
  middle: Point;
  right: Point;
  down: Point;
}

export const upright = (left: number, top: number, width: number, height: number): Box => ({
  middle: [left + width / 2, top + height / 2],
  right: [width, 0],
  down: [0, height],
});

/** Where a point of the box is, from -0.5 to 0.5 each way. */
export const placeIn = ({ middle, right, down }: Box, across: number, along: number): Point =>
  plus(plus(middle, right, across), down, along);

export const cornersOf = (box: Box): Point[] => [
  placeIn(box, -0.5, -0.5),
  placeIn(box, 0.5, -0.5),
  placeIn(box, 0.5, 0.5),
  placeIn(box, -0.5, 0.5),
];

export function contains({ middle, right, down }: Box, point: Point): boolean {
  const way = minus(point, middle);
  return [right, down].every((side) => Math.abs(dot(way, side)) <= dot(side, side) / 2);
}

export const grown = (box: Box, by: number): Box => ({
  ...box,
  right: scaled(box.right, by),
  down: scaled(box.down, by),
});

/** Points that are spread evenly over a box. */
export function pointsOver(box: Box, count: number): Point[] {
  const steps = Array.from({ length: count }, (_, i) => (i + 0.5) / count - 0.5);
  return steps.flatMap((along) => steps.map((across) => placeIn(box, across, along)));
}

export const shareOf = <T>(items: T[], test: (item: T) => boolean): number =>
  items.filter(test).length / (items.length || 1);
