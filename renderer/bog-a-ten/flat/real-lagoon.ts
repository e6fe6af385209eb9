import { isChart } from '../../../rules/bog-a-ten/chart/chart';
import type { Scenery } from '../../../rules/bog-a-ten/play';
import type { RealBoard } from '../../app/game-screens';
import { millimetresIn } from '../print/lagoon-board';

export function realLagoon({ chart }: Scenery): RealBoard | null {
  if (!isChart(chart)) return null;
  const unit = millimetresIn(chart);
  return { width: chart.width * unit, height: chart.height * unit, cell: null };
}
