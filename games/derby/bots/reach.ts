import { routesFrom } from '../rules/activation/routes';
import { countedSpeed, firstStride } from '../rules/activation/stride';
import { segmentOf } from '../rules/track';

interface ReachQuery {
  segment: number;
  lane: number;
  thrust: number;
  speedCard: number;
  strategyCard: number;
  speed: number;
  strategy: number;
}

/** D15 to D19: where a coherent skater can end on an empty track, as segment and lane, the nearest first. */
export function reach(query: ReachQuery): [number, number][] {
  const { segment, lane, thrust } = query;
  const speed = countedSpeed(query.speedCard, query.speed);
  const legs = { thrust, speed, laterals: Math.min(query.strategyCard, query.strategy), railRider: false };
  return routesFrom(firstStride({ distance: segment, lane }, legs), new Set())
    .map(({ end }) => end)
    .sort((a, b) => a.distance - b.distance || a.lane - b.lane)
    .map((end) => [segmentOf(end.distance), end.lane]);
}
