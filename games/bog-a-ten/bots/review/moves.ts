import type { Seat } from '../../../../engine/game';
import { same } from '../../../../engine/json';
import type { Random } from '../../../../engine/random';
import { beachAt, beachRound, islandIds, islandName } from '../../rules/chart/chart';
import { canSteam, hurries } from '../../rules/gambles/hurry';
import { templeOddsOf } from '../../rules/odds/odds';
import { type Charted, crewAt } from '../../rules/play';
import { mayRunOn } from '../../rules/proposals/gambles';
import type { Crew, State } from '../../rules/state';
import type { Goal } from '../../rules/turn/course';
import type { Move } from '../../rules/turn/move-schema';
import { isCrossing } from '../../rules/turn/moves';
import { weighOptions } from '../expert';
import { Field, type Score } from '../planning/field';
import { firstMoveOf } from '../planning/search';
import { moveToTarget } from '../planning/steering';
import { type Strategy, strategiesFor, targetOf, usualDeepCost } from '../planning/strategies';
import { goodOdds, toursFor } from '../planning/tours';

/** A person's answer beside the expert's or, if they agree, beside the next best. */
export interface Comparison {
  agrees: boolean;
  better: Score;
  worse: Score;
  chose: string;
  topic: string;
}

const goalOf = (crew: Crew, move: Move): Goal | undefined =>
  'goal' in move ? move.goal : move.move === 'keep' ? crew.course?.goal : undefined;

/** What a move commits a crew to. Islands on one beach are one landing, and a point in open water tells nothing. */
function commitmentOf({ chart }: Charted, crew: Crew, move: Move): string | null {
  if (move.move === 'climb') return `climb ${move.island}`;
  const goal = goalOf(crew, move);
  if (!goal) return move.move;
  const way = move.move === 'swim' && crew.integrity > 0 ? 'swim' : 'sail';
  if (goal.to === 'exit') return `${way} exit`;
  const beach = goal.to === 'island' ? beachRound(chart, goal.island) : beachAt(chart, goal.at);
  return beach === null ? null : `${way} ${beach}`;
}

function commitmentOfPlan(staticData: Charted, crew: Crew, strategy: Strategy): string | null {
  if (strategy.first === 'give-up') return 'give-up';
  if (isCrossing(crew)) return 'keep';
  const move = moveToTarget(staticData, crew, targetOf(crew, strategy));
  const swims = strategy.first === 'swim' && move.move === 'sail';
  return commitmentOf(staticData, crew, swims ? { ...move, move: 'swim' } : move);
}

/** The expert's own plans, and then searches that it would not have thought worth racing. */
function plansFor(staticData: Charted, crew: Crew): Strategy[] {
  const enough = Math.max(goodOdds, templeOddsOf(crew) + 0.001);
  const tours = crew.idol || crew.place.on === 'stones' ? [] : toursFor(staticData, crew);
  const searches = tours.filter(({ islands }) => islands.length > 0);
  return [
    ...strategiesFor(staticData, crew),
    ...searches.map(({ islands }) => ({ islands, enough, deepCost: usualDeepCost })),
  ];
}

function placeOf({ chart }: Charted, goal: Goal): string {
  if (goal.to === 'exit') return 'the exit';
  const beach = goal.to === 'point' ? beachAt(chart, goal.at) : null;
  const island =
    goal.to === 'island' ? goal.island : islandIds(chart).find((id) => beachRound(chart, id) === beach);
  if (island === undefined) return 'a point on the way';
  return island === 'temple' ? 'the temple' : islandName(chart, island);
}

function moveInWords(staticData: Charted, crew: Crew, move: Move): string {
  if (move.move === 'give-up') return 'Give up';
  if (move.move === 'descend') return 'Go down to the beach';
  if (move.move === 'stay') return 'Stay and search again';
  if (move.move === 'climb' && move.island !== 'temple')
    return `Go up and search ${islandName(staticData.chart, move.island)}`;
  const goal = goalOf(crew, move);
  if (!goal)
    return `${hurries(move) ? 'Run' : mayRunOn(staticData, crew, move) ? 'Creep' : 'Go on'} over the stones`;
  if (move.move === 'swim' || crew.integrity === 0) return `Swim for ${placeOf(staticData, goal)}`;
  const pace = hurries(move) ? ', at full steam' : canSteam(staticData, crew) ? ', at a steady pace' : '';
  return `Make for ${placeOf(staticData, goal)}${pace}`;
}

const mostTried = 8;

/**
 * Races the best plan that begins with her move, with the same luck as the expert's plans had. It judges where she
 * went and how fast, and not the line that she drew. Null where no plan begins so, or the expert would give chase.
 */
export function compareMove(
  staticData: Charted,
  state: State,
  seat: Seat,
  move: Move,
  luck: () => Random,
  oneTry: boolean,
): Comparison | null {
  const crew = crewAt(state, seat);
  const { ratings, chase } = weighOptions(staticData, state, seat, luck(), oneTry);
  const [best] = ratings;
  if (chase || !best) return null;
  const advised = firstMoveOf(staticData, crew, best.strategy);
  const commits = (strategy: Strategy) => commitmentOfPlan(staticData, crew, strategy);
  const [hurry, experts] = [hurries(move), commits(best.strategy)];
  const hers = same(move, advised) ? experts : commitmentOf(staticData, crew, move);
  const about = {
    chose: moveInWords(staticData, crew, move),
    topic: [crew.startedOn, hers, experts, hers === experts && hurry].join(),
  };

  if (hers === experts && hurry === hurries(advised)) {
    const other = ratings.find(
      ({ strategy }) => commits(strategy) !== experts && strategy.first !== 'give-up',
    );
    const [next = best] = [best.otherPace ?? [], other ?? []].flat().sort((a, b) => b.worth - a.worth);
    return { ...about, agrees: true, better: best, worse: next };
  }
  const field = new Field(staticData, state, seat, luck(), oneTry);
  const score = (strategy: Strategy, samples: number) =>
    field.score({ crew, strategy: { ...strategy, hurry } }, samples);
  const likely = plansFor(staticData, crew)
    .filter((strategy) => hers !== null && commits(strategy) === hers)
    .slice(0, mostTried)
    .map((strategy) => ({ strategy, worth: score(strategy, field.budget.glance).worth }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, 2)
    .map(({ strategy }) => strategy);
  const [worse] = (hers === experts ? [best.strategy, ...likely] : likely)
    .map((strategy) => score(strategy, field.budget.study))
    .sort((a, b) => b.worth - a.worth);
  return worse ? { ...about, agrees: false, better: best, worse } : null;
}
