import { type Cell, lanes, lap, segmentOf } from '../../rules/track';
import type { Point } from '../../../../renderer/kit/board/paint';

/** D5, in feet: a flat track's straights and radii, and the floor around it. */
export const straight = 35;
export const innerRadius = 12.5;
export const outerRadius = 26.5;
export const floor = { width: 97, height: 60.5 };
export const centre: Point = [floor.width / 2, floor.height / 2];
export const laneWidth = (outerRadius - innerRadius) / lanes;

const onStraight = 7;
const onBend = lap / 2 - onStraight;

export const radiusOf = (lane: number): number => innerRadius + (lane - 0.5) * laneWidth;

/** A whole distance is the middle of a segment. The near straight runs left to right, and ends at the pivot line. */
export function pointAt(distance: number, radius: number): Point {
  const along = segmentOf(distance + onStraight - 0.5);
  const turn = along < lap / 2 ? 1 : -1;
  const part = along % (lap / 2);
  const angle = (Math.max(0, part - onStraight) / onBend) * Math.PI;
  const x = straight * (Math.min(part, onStraight) / onStraight - 0.5) + radius * Math.sin(angle);
  return [centre[0] + turn * x, centre[1] + turn * radius * Math.cos(angle)];
}

export const middleOf = ({ distance, lane }: Cell): Point => pointAt(distance, radiusOf(lane));

/** The way that skaters face, in radians. */
export function headingAt(distance: number): number {
  const [[ax, ay], [bx, by]] = [pointAt(distance - 0.1, outerRadius), pointAt(distance + 0.1, outerRadius)];
  return Math.atan2(by - ay, bx - ax);
}

/** Points along a curve from one distance to another, as the radius goes from one to the other. */
export function arc(from: number, to: number, radius: number, endRadius = radius): Point[] {
  const parts = Math.max(1, Math.ceil(Math.abs(to - from) * 4));
  return Array.from({ length: parts + 1 }, (_, i) =>
    pointAt(from + ((to - from) * i) / parts, radius + ((endRadius - radius) * i) / parts),
  );
}

/** The outline of a block of cells, drawn in from its edges by `inset` feet. */
export function patchOf(rear: number, front: number, inner: number, outer: number, inset = 0): Point[] {
  const [from, to] = [rear - 0.5 + inset / 5, front + 0.5 - inset / 5];
  return [...arc(from, to, radiusOf(inner - 0.5) + inset), ...arc(to, from, radiusOf(outer + 0.5) - inset)];
}

/** The curve through some cells. */
export const curveThrough = (cells: Cell[]): Point[] =>
  cells.flatMap((cell, i) => {
    const from = cells[i - 1];
    return from
      ? arc(from.distance, cell.distance, radiusOf(from.lane), radiusOf(cell.lane)).slice(1)
      : [middleOf(cell)];
  });

/** The cell under a point, with its segment for a distance. */
export function cellAt([x, y]: Point): Cell | null {
  const [dx, dy] = [x - centre[0], y - centre[1]];
  const beyond = Math.abs(dx) - straight / 2;
  const turn = Math.sign(beyond > 0 ? dx : dy) || 1;
  const radius = beyond > 0 ? Math.hypot(beyond, dy) : Math.abs(dy);
  const part =
    beyond > 0
      ? onStraight + (Math.atan2(beyond, turn * dy) / Math.PI) * onBend
      : ((turn * dx) / straight + 0.5) * onStraight;
  const lane = Math.floor((radius - innerRadius) / laneWidth) + 1;
  const distance = segmentOf(Math.floor(part) + (turn > 0 ? 0 : lap / 2) - (onStraight - 1));
  return lane >= 1 && lane <= lanes ? { distance, lane } : null;
}

/** Where a penalised skater sits: the home side to the left. */
export const boxSeat = (seat: number, place: number): Point => [
  centre[0] + (seat === 0 ? -1 : 1) * (1.9 + place * 3.1),
  centre[1] + 7.8,
];

/** Where a resting skater sits: the benches are in the infield, the home side's to the left. */
export const benchSeat = (seat: number, place: number): Point => [
  centre[0] + (seat === 0 ? -1 : 1) * (13 + (place % 8) * 1.5),
  centre[1] + 1.6 + Math.floor(place / 8) * 2.1,
];
