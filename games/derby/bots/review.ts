import { same } from '../../../engine/json';
import { sum, sumOf } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import type { Reviewer } from '../../../engine/review';
import { count } from '../../../engine/words';
import type { Derby } from '../rules';
import { type Bout, draftOf } from '../rules/bout';
import { isReal } from '../rules/cards/deck';
import { marginFor } from '../rules/challenges';
import { type Decision, decisionOf } from './club';
import { searchJobFor } from './expert/candidates';
import { guess } from './expert/guess';
import { answer, rollOut } from './expert/rollout';
import { jamsLeft, standing } from './expert/standing';
import { hint } from './hint';
import { adviceFor } from './hint/reasons';

/** The work, in answers given in rollouts, and the fewest and most guesses that it is spent on. */
const looks = {
  first: { work: 300, least: 6, most: 24 },
  close: { work: 2500, least: 24, most: 200 },
};

/** In points. A smaller gap is not worth telling. */
const leastGap = 0.3;

/** How much better one answer does than another in the same guessed states, and the standard error of that. */
function compare(
  bout: Bout,
  decision: Decision,
  answers: [better: unknown, worse: unknown],
  lastRound: number,
  look: (typeof looks)['first'],
  random: Random,
): { mean: number; error: number } {
  const later = jamsLeft(bout);
  const gaps: number[] = [];
  for (let work = 0; gaps.length < look.least || (work < look.work && gaps.length < look.most);) {
    const world = guess(bout, random);
    const [better = 0, worse = 0] = answers.map((each) => {
      const play = { teams: bout.teams, options: bout.options, state: draftOf(world), events: [] };
      answer(play, decision, each);
      work += rollOut(play, lastRound);
      return standing(play, decision.seat, later);
    });
    gaps.push(better - worse);
  }
  const mean = sum(gaps) / gaps.length;
  return { mean, error: Math.sqrt(sumOf(gaps, (gap) => (gap - mean) ** 2)) / gaps.length };
}

function pointsInWords(points: number): string {
  const halves = Math.max(1, Math.round(2 * points));
  return `about ${halves === 1 ? 'half a point' : count(halves / 2, 'point')}`;
}

export const reviewer: Reviewer<Derby> = {
  method:
    'It plays each answer on into the jam many times, guessing the cards that you could not see. A point counts for less in a one-sided bout. It does not weigh line-ups.',
  obstacle: (_, view, seat) =>
    isReal(view, seat)
      ? 'This coach held real cards. The app never saw that hand, so the expert cannot tell what else could have been played.'
      : null,
  weighs: ({ view, question }) => view.phase === 'skating' && decisionOf(question) !== null,
  weigh({ seen, answer: hers, challenge }, luck, closely) {
    const bout = { ...seen.staticData, state: seen.view };
    const decision = decisionOf(seen.question);
    const job = decision && searchJobFor(bout, decision);
    // The comparison goes on from the numbers that chose the expert's answer, so a lucky choice gets no credit.
    const random = luck();
    const advised = job && hint(seen, random, challenge);
    if (!advised) return null;

    const inWords = (each: unknown) =>
      adviceFor(bout, decision, each, marginFor(challenge)).replace(/, because.*/s, '');
    const chose = inWords(hers);
    // Two routes to one place may meet different blockers.
    const isHers = (each: unknown) =>
      same(each, hers) || (decision.for !== 'route' && inWords(each) === chose);
    const agrees = isHers(advised.answer);
    const worse = agrees ? job.candidates.find((each) => !isHers(each.answer))?.answer : hers;
    const { mean, error } =
      worse === undefined
        ? { mean: 0, error: 0 }
        : compare(
            bout,
            decision,
            [advised.answer, worse],
            job.lastRound,
            looks[closely ? 'close' : 'first'],
            random,
          );
    const isClear = !closely || (mean >= leastGap && mean >= 2 * error);
    return {
      agrees,
      chose,
      topic: seen.question.key,
      gap: isClear ? Math.max(0, mean) : 0,
      size: pointsInWords(mean),
    };
  },
};
