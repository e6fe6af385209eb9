import { isChart } from '../../rules/chart/chart';
import type { StaticData } from '../../rules/play';
import type { RealBoard } from '../../../../renderer/kit/game/game-screens';
import { millimetresIn } from '../print/lagoon-board';

export function realLagoon({ chart }: StaticData): RealBoard | null {
  if (!isChart(chart)) return null;
  const unit = millimetresIn(chart);
  return { width: chart.width * unit, height: chart.height * unit, cell: null };
}
