import type { Goal } from '../../rules/turn/course';
import { canPutToSea, rangeOf } from '../../rules/crew';
import { isLegal, moveTowards } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import type { Charted } from '../../rules/play';
import type { Crew } from '../../rules/state';
import { Stations } from './stations';
import { type Target, Way } from './ways';

/** The move that takes a crew towards a target by the shortest way, or gives up where there is none. */
export function moveToTarget(staticData: Charted, crew: Crew, target: Target): Move {
  const goal: Goal = target === 'exit' ? { to: 'exit' } : { to: 'island', island: target };
  const move = moveTowards(staticData, crew, { goal, via: [] });
  if (move.move === 'descend' && !canPutToSea(staticData, crew)) return { move: 'descend' };
  return isLegal(staticData, crew, move) ? move : { move: 'give-up' };
}

/** Bends a move in water onto the best way by some targets to the exit. */
export function bend(staticData: Charted, crew: Crew, move: Move, targets: Target[], deepCost: number): Move {
  if (move.move !== 'sail' && move.move !== 'swim') return move;
  const stations = Stations.of(staticData.chart);
  const swims = move.move === 'swim';
  const range = rangeOf(swims ? { integrity: 0 } : crew);
  const way = Way.to(staticData.chart, [...targets, 'exit'], range, swims ? 0 : deepCost);
  const stop = stations.all[way.hopFrom(stations.distancesFrom(crew.at)).to ?? -1];
  const bent: Move = stop ? { ...move, goal: { to: 'point', at: stop.landing?.sand ?? stop.at } } : move;
  return isLegal(staticData, crew, bent) ? bent : move;
}
