import type { Chart } from '../../rules/chart/chart';
import type { Point } from '../../rules/chart/geometry';
import { rangeOf, standingPoint } from '../../rules/crew';
import { isCrossing } from '../../rules/turn/moves';
import type { Crew } from '../../rules/state';
import type { Box } from '../../../../renderer/kit/board/labels';
import { clamp, scaleOf } from '../board/scale';

/** In centimetres, on a table of 305 by 183. They are small enough for a phone to show names at a readable size. */
const margins = { crew: 48, stones: 16, reach: 8, route: 20 };

/** The part of the lagoon that matters to a crew: what is around it, all that it can reach, and where it is heading. */
export function frameFor(chart: Chart, crew: Crew, route: Point[]): Box {
  const scale = scaleOf(chart);
  // A square slides in from the edge of the chart and keeps its size, so that the zoom is the same everywhere.
  const inside = (at: number, margin: number, side: number) => clamp(at, margin, side - margin);
  function corners([x, y]: Point, margin: number): Point[] {
    const [across, down] = [inside(x, margin, chart.width), inside(y, margin, chart.height)];
    return [-margin, margin].map((by) => [across + by, down + by]);
  }
  const around = Math.max(margins.crew * scale, rangeOf(crew) + margins.reach * scale);
  const points = isCrossing(crew)
    ? chart.temple.stones.flatMap((at) => corners(at, margins.stones * scale))
    : [
        ...corners(standingPoint(chart, crew), around),
        ...route.flatMap((at) => corners(at, margins.route * scale)),
      ];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
