import type { Bests } from '../../../db/bests';
import type { ChallengeResult } from '../../../engine/challenge';
import { isContainer } from '../../../engine/json';
import type { Match } from '../../match/match';
import type { SessionListener } from '../../session/listener';

/** Whether the umpire overrode anything that the challenge does not allow. An override's events name no rule. */
const wasHelped = ({ journal, head, challenge }: Match): boolean =>
  journal
    .standing(0, head)
    .some(
      ({ by, events }) =>
        by !== 'start' &&
        events.some(
          (event) =>
            isContainer(event) && event.rule === null && !challenge?.allows?.includes(String(event.type)),
        ),
    );

function resultOf(match: Match): ChallengeResult | 'failed' | 'helped' | null {
  const { challenge, referee, position } = match;
  if (!challenge || !referee.outcome(position.state)) return null;
  const result = challenge.resultOf(position.state);
  return result ? (wasHelped(match) ? 'helped' : result) : 'failed';
}

/** Keeps the best result of each challenge, and tells the screens how a challenge ended. */
export const bestScores = (bests: Bests): SessionListener => ({
  beforeCommit(match) {
    const result = resultOf(match);
    if (match.challenge && result && typeof result === 'object') bests.offer(match.challenge.id, result);
  },
  snapshot(match) {
    const result = resultOf(match);
    if (!result || !match.challenge) return { verdict: null };
    const { words: best = null, score = -Infinity } = bests.of(match.challenge.id) ?? {};
    if (typeof result === 'string') return { verdict: { is: result, words: null, best } };
    return { verdict: { is: result.score >= score ? 'best' : 'met', words: result.words, best } };
  },
});
