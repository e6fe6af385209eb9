import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import { islandName } from '../../rules/chart/chart';
import { lengthOf, type Point } from '../../rules/chart/geometry';
import { type Course, type Passage, passage } from '../../rules/turn/course';
import { rangeOf } from '../../rules/crew';
import { canRun, fullSteam, hurries } from '../../rules/gambles/hurry';
import { reliefTokens } from '../../rules/gambles/relief';
import { checkMove } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import type { Charted, StaticData } from '../../rules/play';
import { islandToSearch, searchesLeftOn } from '../../rules/turn/search';
import { lastStone, stonesLeft } from '../../rules/turn/temple';
import type { Crew } from '../../rules/state';
import { beachName, goalName, goodsName, measure, whereabouts } from '../../rules/words/phrases';
import { stonesAhead, turnsOver } from './haste';

/** What a move would do, before it is made. */
export interface Forecast {
  /** For the button that makes it. */
  action: string;
  detail: string;
  route: Point[];
  passage: Passage | null;
}

/** B28, B53. */
export function givingUp({ chart }: StaticData, crew: Crew): string {
  if (!crew.landing) return 'Lose everything, and start again next turn with a full crew and launch.';
  const tokens = goodsName({ ...reliefTokens(crew), idol: false, jokers: 0 });
  const beach = beachName(chart, crew.landing.beach);
  return `A fresh crew and launch start next turn on ${beach}, with ${tokens === 'nothing' ? 'no tokens' : tokens}.`;
}

export function forecast(staticData: Charted, crew: Crew, move: Move): Forecast | Refusal {
  const course = checkMove(staticData, crew, move);
  if (isRefusal(course)) return course;
  if (course && move.move !== 'descend') return voyage(staticData, crew, move, course);
  const [action, detail] = onTheSpot(staticData, crew, move, course);
  return { action, detail, route: course ? [crew.at, ...course.ahead] : [], passage: null };
}

function voyage({ chart }: Charted, crew: Crew, move: Move, course: Course): Forecast {
  const range = rangeOf(move.move === 'swim' ? { ...crew, integrity: 0 } : crew);
  const further = hurries(move) ? fullSteam.further : 0;
  const part = passage(chart, crew.at, course, range + further, crew.idol);
  const route = passage(chart, crew.at, course, Infinity, crew.idol).path;
  const length = lengthOf(route);
  const goal = goalName(chart, course.goal);
  const steady = move.move === 'keep' ? 'Hold course' : move.move === 'swim' ? 'Swim' : 'Sail';
  const verb = further > 0 ? 'Full steam' : steady;
  const landing = course.beach === null ? '' : beachName(chart, course.beach);
  const ending = part.escapes
    ? 'out through the exit!'
    : part.terrain === 'beach'
      ? `landing on ${landing}.`
      : `ending ${whereabouts[part.terrain]}.`;
  const whole = part.rest
    ? `${measure(chart, length)} in ${count(turnsOver(length, range, further), 'turn')}. This turn `
    : '';
  const loss = move.move === 'swim' && crew.integrity > 0 ? ' The launch is lost.' : '';
  return {
    action: goal ? `${verb} for ${goal}` : verb,
    detail: `${whole}${measure(chart, part.length)}, ${ending}${loss}`,
    route,
    passage: part,
  };
}

/** The action and the detail of a move that is no voyage. */
export function onTheSpot(
  staticData: StaticData,
  crew: Crew,
  move: Move,
  course: Course | null,
): [string, string] {
  const { chart, options } = staticData;
  switch (move.move) {
    case 'give-up':
      return ['Give up', givingUp(staticData, crew)];
    case 'descend':
      return [
        'Go down to the beach',
        course
          ? `Next turn, set out${course.goal.to === 'point' ? '' : ` for ${goalName(chart, course.goal)}`}.`
          : '',
      ];
    case 'climb': {
      if (move.island === 'temple')
        return [
          hurries(move) ? 'Run into the temple' : 'Enter the temple',
          `${stonesLeft(crew) < lastStone ? stonesLeft(crew) : 'Ten'} stones, and no turning back. Tokens pay for its traps.`,
        ];
      const searchable = searchesLeftOn(options, crew, move.island) > 0;
      return [
        `Climb ${islandName(chart, move.island)}`,
        searchable ? 'Search it for tokens, if nothing attacks.' : 'You cannot search there.',
      ];
    }
    case 'keep': {
      const runs = hurries(move);
      const stones = stonesAhead(staticData, crew, runs);
      const pace = runs ? 'Run on' : canRun(staticData, crew) ? 'Creep on' : 'Go on';
      return [pace, `${count(stones, 'stone')}, and ${count(stones + Number(runs), 'straw')}.`];
    }
    default:
      return islandToSearch(options, crew) === null
        ? ['Stay put', '']
        : ['Stay and search', 'You search if nothing attacks.'];
  }
}
