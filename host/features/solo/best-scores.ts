import type { Bests } from '../../../db/bests';
import type { ChallengeResult } from '../../../engine/challenge';
import { isContainer } from '../../../engine/json';
import type { Verdict } from '../../../protocol/messages';
import type { Match } from '../../match/match';
import type { SessionListener } from '../../session/listener';

/** Events that name no rule are the umpire's own doings. */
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

function verdictOf(match: Match, bests: Bests): Verdict | null {
  const result = resultOf(match);
  if (!result || !match.challenge) return null;
  const best = bests.of(match.challenge.id);
  if (typeof result === 'string') return { is: result, words: null, best: best?.words ?? null };
  return {
    is: result.score >= (best?.score ?? -Infinity) ? 'best' : 'met',
    words: result.words,
    best: best?.words ?? null,
  };
}

/** Keeps the result of a challenge that has just been met, if it is the best so far, and tells the screens how it went. */
export const bestScores = (bests: Bests): SessionListener => ({
  beforeCommit(match) {
    const result = resultOf(match);
    if (match.challenge && result && typeof result === 'object') bests.offer(match.challenge.id, result);
  },
  snapshot: (match) => ({ verdict: verdictOf(match, bests) }),
});
