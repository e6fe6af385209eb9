import type { Chart } from '../../../rules/bog-a-ten/chart/chart';
import type { Point } from '../../../rules/bog-a-ten/chart/geometry';
import { rangeOf, standingPoint } from '../../../rules/bog-a-ten/crew';
import { isCrossing } from '../../../rules/bog-a-ten/moves';
import type { Crew } from '../../../rules/bog-a-ten/state';
import type { Box } from '../../ui/labels';
import { scaleOf } from '../board/scale';

/** These are for a table of 305 by 183. With no more than this in view, a phone shows names large enough to read. */
const margins = { crew: 44, stones: 28, reach: 8, route: 20 };

/** The part of the lagoon that matters to a crew: what is around it, all that it can reach, and where it is heading. */
export function frameFor(chart: Chart, crew: Crew, route: Point[]): Box {
  const scale = scaleOf(chart);
  const corners = ([x, y]: Point, margin: number): Point[] => [
    [Math.max(0, x - margin), Math.max(0, y - margin)],
    [Math.min(chart.width, x + margin), Math.min(chart.height, y + margin)],
  ];
  const around = isCrossing(crew)
    ? margins.stones * scale
    : Math.max(margins.crew * scale, rangeOf(crew) + margins.reach * scale);
  const points = [
    ...corners(standingPoint(chart, crew), around),
    ...route.flatMap((at) => corners(at, margins.route * scale)),
  ];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
