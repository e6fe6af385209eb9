import { isChart } from '../../../rules/bog-a-ten/chart/chart';
import type { Scenery } from '../../../rules/bog-a-ten/play';
import type { RealBoard } from '../../app/game-screens';

const millimetres = { cm: 10, mm: 1 };

export const realLagoon = ({ chart }: Scenery): RealBoard | null =>
  isChart(chart)
    ? {
        width: chart.width * millimetres[chart.unit],
        height: chart.height * millimetres[chart.unit],
        cell: null,
      }
    : null;
