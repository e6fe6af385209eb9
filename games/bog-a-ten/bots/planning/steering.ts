import type { Goal } from '../../rules/turn/course';
import { canPutToSea, rangeOf } from '../../rules/crew';
import { isLegal, moveTowards } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import type { Charted } from '../../rules/play';
import type { Crew } from '../../rules/state';
import { isLastDash, mayRunOn } from '../../rules/proposals/gambles';
import { stonesLeft } from '../../rules/turn/temple';
import { Costs } from './costs';
import { boostOf, isWorthSteam } from './steam';
import { Stations } from './stations';
import { type Target, Way } from './ways';

/** The move that takes a crew towards a target by the shortest way, or gives up where there is none. */
export function moveToTarget(staticData: Charted, crew: Crew, target: Target): Move {
  const goal: Goal = target === 'exit' ? { to: 'exit' } : { to: 'island', island: target };
  const move = moveTowards(staticData, crew, { goal, via: [] });
  if (move.move === 'descend' && !canPutToSea(staticData, crew)) return { move: 'descend' };
  return isLegal(staticData, crew, move) ? move : { move: 'give-up' };
}

/**
 * Bends a move in water onto the best way by some targets to the exit, and sets its pace there or on the stones.
 * Unless `hurry` says, it hurries where that saves turns on average.
 */
export function steer(
  staticData: Charted,
  crew: Crew,
  move: Move,
  { targets, deepCost, hurry }: { targets: Target[]; deepCost: number; hurry?: boolean },
): Move {
  if (move.move === 'keep' || move.move === 'climb') {
    const runs = mayRunOn(staticData, crew, move) && (hurry ?? wantsToRun(staticData, crew));
    return runs ? { ...move, hurry: true } : move;
  }
  if (move.move !== 'sail' && move.move !== 'swim') return move;
  const { chart, options } = staticData;
  const stations = Stations.of(chart);
  const swims = move.move === 'swim';
  const integrity = swims ? 0 : crew.integrity;
  const [range, boost] = [rangeOf({ ...crew, integrity }), boostOf(options, integrity)];
  if (move.move === 'sail' && isLastDash(staticData, crew, move)) return { ...move, hurry: true };
  const way = Way.to(chart, [...targets, 'exit'], { range, boost, deepCost: swims ? 0 : deepCost });
  const { to, length, beyond } = way.hopFrom(stations.distancesFrom(crew.at));
  const stop = stations.all[to ?? -1];
  const bent = stop ? { ...move, goal: { to: 'point', at: stop.landing?.sand ?? stop.at } as const } : move;
  if (!isLegal(staticData, crew, bent)) return move;
  const steams = boost > 0 && length > range && (hurry ?? isWorthSteam(length, range, beyond));
  return steams && bent.move === 'sail' ? { ...bent, hurry: true } : bent;
}

function wantsToRun({ options }: Charted, crew: Crew): boolean {
  return Costs.of(options, crew).runs({ men: crew.men, ...crew.tokens }, stonesLeft(crew));
}
