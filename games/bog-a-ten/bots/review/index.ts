import { same } from '../../../../engine/json';
import type { Random } from '../../../../engine/random';
import type { Decided, Reviewer, Weighing } from '../../../../engine/review';
import { count } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import { hasOneTry } from '../../rules/challenges';
import { isInGame } from '../../rules/crew';
import { isCharted } from '../../rules/play';
import { moveSchema } from '../../rules/turn/move-schema';
import { isFreeMove } from '../club';
import { rateAnswers } from '../planning/dilemmas';
import { compareMove, type Comparison } from './moves';

/** Bait of either colour reads the same, since the expert rates only the one that it can best spare. */
function gambleInWords(answer: unknown): string {
  if (typeof answer === 'boolean') return answer ? 'Dig deeper' : 'Stop digging';
  if (answer === 'fight') return 'Fight';
  if (answer === 'flee') return 'Flee';
  if (answer === 'keep') return 'Keep the joker';
  return typeof answer === 'string' ? 'Throw a token as bait' : 'Play the joker, and pass the encounter on';
}

/** B36, B49, B50. */
function compareGamble({ seen, answer, challenge }: Decided<BogATen>, random: Random): Comparison | null {
  const rated = rateAnswers(seen, random, hasOneTry(challenge));
  const [best, next] = rated;
  const chose = gambleInWords(answer);
  const hers = rated.find((each) =>
    typeof answer === 'string' ? gambleInWords(each.answer) === chose : same(each.answer, answer),
  );
  if (!best || !next || !hers) return null;
  return {
    agrees: hers === best,
    better: best,
    worse: hers === best ? next : hers,
    chose,
    topic: `${seen.view.turn} ${chose}`,
  };
}

/** The samples cannot tell a smaller gap from luck. */
const least = { wins: 0.02, turns: 0.5 };
/** To rank the two kinds of gap together. */
const winsPerTurn = least.wins / least.turns;

/** In a race the gap is in the chance of winning. With nobody left to beat, it is in turns. */
function gapOf({ better, worse }: Comparison, isRace: boolean): Pick<Weighing, 'gap' | 'size'> {
  const [wins, turns] = [better.wins - worse.wins, worse.turns - better.turns];
  if (!isRace && wins < least.wins)
    return {
      gap: turns < least.turns ? 0 : turns * winsPerTurn,
      size: `about ${count(Math.round(turns), 'turn')}`,
    };
  return {
    gap: wins < least.wins ? 0 : wins,
    size: `about ${Math.round(100 * wins)} ${isRace ? 'wins in 100 races' : 'escapes in 100 tries'}`,
  };
}

export const reviewer: Reviewer<BogATen> = {
  method:
    'It races each course, pace and gamble hundreds of times with random cards. It does not weigh your aim in a fight, dealings with other crews, or the exact line of a route.',
  obstacle: (staticData) =>
    isCharted(staticData)
      ? null
      : 'This game was played with models on a real table. The app knew no distances, so the expert cannot race your choices.',
  weighs: (seen) => isFreeMove(seen) || ['dig', 'react', 'pass'].includes(seen.question.for),
  weigh(decided, luck) {
    const { staticData, view, question } = decided.seen;
    const { seat } = question;
    if (seat === null || !isCharted(staticData)) return null;
    const comparison =
      question.for === 'move'
        ? compareMove(
            staticData,
            view,
            seat,
            moveSchema.parse(decided.answer),
            luck,
            hasOneTry(decided.challenge),
          )
        : compareGamble(decided, luck());
    if (!comparison) return null;
    const { agrees, chose, topic } = comparison;
    const isRace = view.crews.some((crew, other) => other !== seat && isInGame(crew));
    return { agrees, chose, topic, ...gapOf(comparison, isRace) };
  },
};
