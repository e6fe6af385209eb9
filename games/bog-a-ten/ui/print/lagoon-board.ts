import { type Chart, exitRadius } from '../../rules/chart/chart';
import type { Point } from '../../rules/chart/geometry';
import type { Board } from '../../../../renderer/kit/print/tiling';

export const millimetresIn = ({ unit }: Chart): number => (unit === 'cm' ? 10 : 1);

export function boardOf(chart: Chart): Board {
  const { width, height, beaches, starts, exit } = chart;
  const toEdge = ([x, y]: Point) => Math.min(x, y, width - x, height - y);
  const marks = [...beaches.flatMap(({ outline }) => outline), ...starts];
  const clear = Math.min(...marks.map(toEdge), toEdge(exit) - exitRadius);
  const unit = millimetresIn(chart);
  return { width: width * unit, height: height * unit, clear: clear * unit };
}
