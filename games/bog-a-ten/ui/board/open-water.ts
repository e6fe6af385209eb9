import { beachAt, type Chart, depthAt, exitsOf } from '../../rules/chart/chart';
import { distance, edgesOf, type Point, towards } from '../../rules/chart/geometry';
import { thinned } from './coast';

/** A place in deep water: how far it is from any shoal, and from anything at all that is drawn. */
export interface OpenSpot {
  at: Point;
  depth: number;
  room: number;
}

const step = 9;
const mostCoastPoints = 600;

/** The open water of a chart that fits 305 by 183, the roomiest place first. */
export function openSpotsOf(chart: Chart): OpenSpot[] {
  const { width, height, shallows, beaches, starts } = chart;
  const all = [...shallows, ...beaches.map(({ outline }) => outline)].flatMap((outline) =>
    edgesOf(thinned(outline, 4)).flatMap(([a, b]) =>
      Array.from({ length: Math.min(40, Math.ceil(distance(a, b) / 8)) }, (_, i) => towards(a, b, i * 8)),
    ),
  );
  const coast = all.filter((_, i) => i % Math.ceil(all.length / mostCoastPoints) === 0);
  const nearest = (points: readonly Point[], [x, y]: Point) =>
    Math.sqrt(points.reduce((least, at) => Math.min(least, (at[0] - x) ** 2 + (at[1] - y) ** 2), 3600));

  const found: OpenSpot[] = [];
  for (let y = step; y < height - step / 2; y += step)
    for (let x = step; x < width - step / 2; x += step) {
      const at: Point = [x, y];
      const depth = nearest(coast, at);
      if (depth < 3 || depthAt(chart, at) !== 'deep' || beachAt(chart, at) !== null) continue;
      // The scale and the title lie along the top or the bottom.
      const edge = Math.min(x - 2, width - x - 2, y - 10, height - y - 12);
      found.push({
        at,
        depth,
        room: Math.min(depth, edge, nearest(starts, at) - 3, nearest(exitsOf(chart), at) - 12),
      });
    }
  return found.sort((a, b) => b.room - a.room);
}

/** Where the compass rose lies, if there is room for one. */
export const roseIn = ([roomiest]: OpenSpot[]): OpenSpot | null =>
  roomiest && roomiest.room > 9 ? { ...roomiest, room: Math.min(roomiest.room, 23) } : null;

/** The rhumb lines that run out from the rose, as an SVG path. */
export const rhumbsFrom = ([x, y]: Point, from: number, length: number): string =>
  Array.from({ length: 16 }, (_, point) => {
    const [across, down] = [Math.cos((point * Math.PI) / 8), Math.sin((point * Math.PI) / 8)];
    return `M${x + across * from} ${y + down * from}l${across * length} ${down * length}`;
  }).join('');
