import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import { islandOf } from '../../rules/chart/chart';
import { lengthOf, type Point } from '../../rules/chart/geometry';
import { type Course, type Passage, passage } from '../../rules/turn/course';
import { rangeOf } from '../../rules/crew';
import { checkMove } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import type { Charted } from '../../rules/play';
import { islandToSearch, searchesLeftOn } from '../../rules/turn/search';
import type { Crew } from '../../rules/state';
import { beachName, goalName, measure, whereabouts } from '../../rules/words/phrases';

/** What a move would do, before it is made. */
export interface Forecast {
  /** For the button that makes it. */
  action: string;
  detail: string;
  route: Point[];
  passage: Passage | null;
}

export const givingUp = 'Lose everything, and start again next turn with a full crew and launch.';

export function forecast(staticData: Charted, crew: Crew, move: Move): Forecast | Refusal {
  const course = checkMove(staticData, crew, move);
  if (isRefusal(course)) return course;
  if (course && move.move !== 'descend') return voyage(staticData, crew, move, course);
  const [action, detail] = onTheSpot(staticData, crew, move, course);
  return { action, detail, route: course ? [crew.at, ...course.ahead] : [], passage: null };
}

function voyage({ chart }: Charted, crew: Crew, move: Move, course: Course): Forecast {
  const range = rangeOf({ integrity: move.move === 'swim' ? 0 : crew.integrity });
  const part = passage(chart, crew.at, course, range, crew.idol);
  const route = passage(chart, crew.at, course, Infinity, crew.idol).path;
  const length = lengthOf(route);
  const goal = goalName(chart, course.goal);
  const verb = move.move === 'keep' ? 'Hold course' : move.move === 'swim' ? 'Swim' : 'Sail';
  const landing = course.beach === null ? '' : beachName(chart, course.beach);
  const ending = part.escapes
    ? 'out through the exit!'
    : part.terrain === 'beach'
      ? `landing on ${landing}.`
      : `ending ${whereabouts[part.terrain]}.`;
  const whole = part.rest
    ? `${measure(chart, length)} in ${count(Math.ceil(length / range - 1e-9), 'turn')}. This turn `
    : '';
  const loss = move.move === 'swim' && crew.integrity > 0 ? ' The launch is lost.' : '';
  return {
    action: goal ? `${verb} for ${goal}` : verb,
    detail: `${whole}${measure(chart, part.length)}, ${ending}${loss}`,
    route,
    passage: part,
  };
}

function onTheSpot(
  { chart, options }: Charted,
  crew: Crew,
  move: Move,
  course: Course | null,
): [string, string] {
  switch (move.move) {
    case 'give-up':
      return ['Give up', givingUp];
    case 'descend':
      return [
        'Go down to the beach',
        course
          ? `Next turn, set out${course.goal.to === 'point' ? '' : ` for ${goalName(chart, course.goal)}`}.`
          : '',
      ];
    case 'climb': {
      if (move.island === 'temple')
        return ['Enter the temple', 'Ten stones, and no turning back. Tokens pay for its traps.'];
      const searchable = searchesLeftOn(options, crew, move.island) > 0;
      return [
        `Climb ${islandOf(chart, move.island).name}`,
        searchable ? 'Search it for tokens, if nothing attacks.' : 'You cannot search there.',
      ];
    }
    case 'keep':
      return [
        'Go on',
        options.stonesPerTurn > 1
          ? 'A straw is drawn for each stone.'
          : 'A straw is drawn for the next stone.',
      ];
    default:
      return islandToSearch(options, crew) === null
        ? ['Stay put', '']
        : ['Stay and search', 'You search if nothing attacks.'];
  }
}
