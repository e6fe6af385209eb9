import type { Hint, Sight } from '../../engine/loop';
import type { Random } from '../../engine/random';
import { capital, count, percent } from '../../engine/words';
import type { BogATen } from '../../rules/bog-a-ten';
import { islandName } from '../../rules/bog-a-ten/chart/chart';
import { isCrossing } from '../../rules/bog-a-ten/moves';
import { templeOddsOf } from '../../rules/bog-a-ten/odds';
import { type Charted, crewAt, isCharted } from '../../rules/bog-a-ten/play';
import { searchesLeft } from '../../rules/bog-a-ten/search';
import type { Crew } from '../../rules/bog-a-ten/state';
import { isFreeMove } from './club';
import { firstMoveOf, think } from './expert';
import { hintAside } from './hint-aside';
import { type Plan, stepOf, targetOf } from './planning/plans';
import { goodOdds } from './planning/tours';

function nameOf({ chart }: Charted, crew: Crew, plan: Plan): string {
  if (plan.first === 'give-up') return 'give up and start again';
  if (isCrossing(crew)) return 'go on over the stones';
  const target = targetOf(crew, plan);
  const where =
    typeof target === 'number'
      ? `search ${plan.islands.map((island) => islandName(chart, island)).join(' and then ')}`
      : `make for the ${target}`;
  return plan.first ? `swim for it, and ${where}` : where;
}

function hintForCourse(
  scenery: Charted,
  { view }: Sight<BogATen>,
  seat: number,
  random: Random,
): Hint | null {
  const crew = crewAt(view, seat);
  const {
    verdicts: [best, ...rest],
    chase,
  } = think(scenery, view, seat, random);
  if (chase) {
    const why = `Cut ${chase.prey.name} off: you can be alongside in ${count(chase.turns, 'move')}, and take the idol hand to hand.`;
    return { answer: chase.move, why };
  }
  if (!best) return null;
  const other = rest.find(({ plan }) => stepOf(crew, plan) !== stepOf(crew, best.plan));
  const isRace = view.crews.length > 1 && (!other || best.wins - other.wins >= 0.01);
  const figure = ({ wins, turns }: typeof best) =>
    isRace ? percent(wins) : count(Math.round(turns), 'turn');
  const outlook = isRace
    ? `wins ${figure(best)} of the races that I tried`
    : `gets you out in about ${figure(best)}`;
  const against = !other
    ? ''
    : figure(other) === figure(best)
      ? `, much as if you ${nameOf(scenery, crew, other.plan)}`
      : `, against ${figure(other)} if you ${nameOf(scenery, crew, other.plan)}`;
  return {
    answer: firstMoveOf(scenery, crew, best.plan),
    why: `${capital(nameOf(scenery, crew, best.plan))}: that ${outlook}${against}.`,
  };
}

/** With models the app knows no distances, and can speak only of the temple. */
function hintForModel({ scenery }: Sight<BogATen>, crew: Crew): Hint {
  if (crew.idol)
    return {
      answer: null,
      why: 'Make for the exit, by the shallows if you can: Bog-A-Ten takes only launches in deep water.',
    };
  const odds = templeOddsOf(crew);
  const advice =
    odds < goodOdds && searchesLeft(scenery.options, crew) > 0 ? 'Search for more tokens' : 'Go for the idol';
  return {
    answer: null,
    why: `${advice}: as you are, you would survive the temple ${percent(odds)} of the time.`,
  };
}

export function hint(sight: Sight<BogATen>, random: Random): Hint | null {
  const { scenery, view, question } = sight;
  if (
    question.for !== 'move' ||
    !isFreeMove(sight) ||
    (!isCharted(scenery) && isCrossing(crewAt(view, question.seat)))
  )
    return hintAside(sight, random);
  return isCharted(scenery)
    ? hintForCourse(scenery, sight, question.seat, random)
    : hintForModel(sight, crewAt(view, question.seat));
}
