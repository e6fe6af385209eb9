import type { Bot } from '../../engine/loop';
import type { Random } from '../../engine/random';
import type { BogATen } from '../../rules/bog-a-ten';
import { type Chart, islandIds } from '../../rules/bog-a-ten/chart/chart';
import type { Point } from '../../rules/bog-a-ten/chart/geometry';
import type { Goal, Heading } from '../../rules/bog-a-ten/course';
import { isLegal, type Move } from '../../rules/bog-a-ten/moves';
import { crewAt } from '../../rules/bog-a-ten/play';

function anyHeading(chart: Chart, random: Random): Heading {
  const point = (): Point => [random.between(0, chart.width), random.between(0, chart.height)];
  const goals: Goal[] = [
    { to: 'exit' },
    { to: 'point', at: point() },
    ...islandIds(chart).map((island): Goal => ({ to: 'island', island })),
  ];
  return { goal: random.pick(goals), via: random.below(5) === 0 ? [point()] : [] };
}

/** Giving up and swimming are rare here only so that its games get far enough to test the rest. */
function anyMove(chart: Chart, random: Random): Move {
  const roll = random.below(100);
  if (roll < 1) return { move: 'give-up' };
  if (roll < 4) return { move: 'swim', ...anyHeading(chart, random) };
  if (roll < 10) return { move: 'stay' };
  if (roll < 18) return { move: 'sail', ...anyHeading(chart, random) };
  if (roll < 21) return { move: 'descend' };
  if (roll < 24) return { move: 'descend', then: anyHeading(chart, random) };
  return roll < 55 ? { move: 'keep' } : { move: 'climb', island: random.pick(islandIds(chart)) };
}

/** Gives any legal answer. */
export const randomBot: Bot<BogATen> = {
  decide({ scenery, view, question }, random) {
    if (question.type !== 'choice') return null;
    if (question.for === 'company') return question.proposal;
    if (question.for === 'aim') {
      return { aim: question.proposal.aim.map(() => random.below(view.fight?.foes.length ?? 1)) };
    }
    const crew = crewAt(view, question.seat);
    for (;;) {
      const move = anyMove(scenery.chart, random);
      if (isLegal(scenery, crew, move)) return move;
    }
  },
};
