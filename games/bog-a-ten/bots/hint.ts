import type { Hint, BotView } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import { capital, count, percent } from '../../../engine/words';
import type { BogATen } from '../rules';
import { hasOneTry } from '../rules/challenges';
import { beachAt, beachRound, islandName, islandOf } from '../rules/chart/chart';
import { distance, type Point } from '../rules/chart/geometry';
import { hurries } from '../rules/gambles/hurry';
import { isLastDash } from '../rules/proposals/gambles';
import { moveSchema } from '../rules/turn/move-schema';
import { isCrossing } from '../rules/turn/moves';
import { templeOddsOf } from '../rules/odds/odds';
import { type Charted, crewAt, isCharted, type StaticData } from '../rules/play';
import { searchesLeft } from '../rules/turn/search';
import type { Crew, State } from '../rules/state';
import { isFreeMove } from './club';
import { weighOptions } from './expert';
import { firstMoveOf } from './planning/search';
import { gambleHint, outlookOf, paceOf } from './hint-gambles';
import { otherHint } from './hint-other';
import { type Strategy, stepOf, targetOf } from './planning/strategies';
import { goodOdds } from './planning/tours';
import type { Target } from './planning/ways';
import { byWayOfWreck } from './wrecks';

function nameOf({ chart }: Charted, crew: Crew, strategy: Strategy): string {
  if (strategy.first === 'give-up')
    return crew.landing ? 'give up and land a relief crew' : 'give up and start again';
  if (isCrossing(crew)) return 'go on over the stones';
  const target = targetOf(crew, strategy);
  const where =
    typeof target === 'number'
      ? `search ${strategy.islands.map((island) => islandName(chart, island)).join(' and then ')}`
      : `make for the ${target}`;
  return strategy.first ? `swim for it, and ${where}` : where;
}

/** Accounts for a route that does not point at its target. */
function wayBy({ chart }: Charted, stop: Point, target: Target): string {
  const beach = beachAt(chart, stop);
  if (beach === null) return ', by way of the shallows';
  if (typeof target !== 'number' || beachRound(chart, target) !== beach) return '';
  const away = (island: number) => distance(islandOf(chart, island).centre, stop);
  const nearer = [...chart.islands.keys()].find(
    (island) => beachRound(chart, island) === beach && away(island) < away(target),
  );
  return nearer === undefined ? '' : `, landing at ${islandName(chart, nearer)}'s end of the sand spar`;
}

function hintForCourse(
  staticData: Charted,
  view: State,
  seat: number,
  random: Random,
  oneTry: boolean,
): Hint | null {
  const crew = crewAt(view, seat);
  const { ratings, chase } = weighOptions(staticData, view, seat, random, oneTry);
  const [best, ...rest] = ratings;
  if (chase) {
    const why = `Cut ${chase.prey.name} off: you can be alongside in ${count(chase.turns, 'move')}, and take the idol hand to hand.`;
    return { answer: chase.move, why };
  }
  if (!best) return null;
  const answer = firstMoveOf(staticData, crew, best.strategy);
  if (hurries(answer) && isLastDash(staticData, crew, answer))
    return {
      answer,
      why: 'Make for the exit at full steam: you are out this turn, before a pipe could burst.',
    };
  const goal = 'goal' in answer && answer.goal.to === 'point' ? answer.goal.at : null;
  const way = goal ? wayBy(staticData, goal, targetOf(crew, best.strategy)) : '';
  const plan = `${capital(nameOf(staticData, crew, best.strategy))}${way}`;
  if (best.otherPace) {
    const { pace, stake, otherWay } = paceOf(staticData, crew, answer);
    const outlook = outlookOf(view, crew, best, { ...best.otherPace, way: otherWay });
    return { answer, why: `${plan}, ${pace}: ${stake}; ${outlook}.` };
  }
  // Giving up is always among the strategies, and is no comparison for a crew that is doing well.
  const other = rest.find(
    ({ strategy }) => stepOf(crew, strategy) !== stepOf(crew, best.strategy) && strategy.first !== 'give-up',
  );
  const outlook = outlookOf(
    view,
    crew,
    best,
    other && { ...other, way: nameOf(staticData, crew, other.strategy) },
  );
  return { answer, why: `${plan}: ${outlook}.` };
}

/** With models the app knows no distances, and can speak only of the temple. */
function adviceForModel({ options }: StaticData, crew: Crew): string {
  if (crew.idol)
    return 'Make for the exit, by the shallows if you can: Bog-A-Ten takes only launches in deep water.';
  const odds = templeOddsOf(crew);
  const advice =
    odds < goodOdds && searchesLeft(options, crew) > 0 ? 'Search for more tokens' : 'Go for the idol';
  return `${advice}: as you are, you would survive the temple ${percent(odds)} of the time.`;
}

export function hint(seen: BotView<BogATen>, random: Random, challenge?: string): Hint | null {
  const { staticData, view, question } = seen;
  if (question.for !== 'move' || !isFreeMove(seen))
    return gambleHint(seen, random, hasOneTry(challenge)) ?? otherHint(seen, random);
  const crew = crewAt(view, question.seat);
  if (isCharted(staticData)) {
    const course = hintForCourse(staticData, view, question.seat, random, hasOneTry(challenge));
    const looting = course && byWayOfWreck(staticData, view, crew, moveSchema.parse(course.answer));
    return looting
      ? { answer: looting.move, why: `${course.why} Loot the ${looting.wreck.name} as you go.` }
      : course;
  }
  return isCrossing(crew) ? otherHint(seen, random) : { answer: null, why: adviceForModel(staticData, crew) };
}
