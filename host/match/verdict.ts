import type { Bests } from '../../db/bests';
import type { ChallengeResult } from '../../engine/challenge';
import { isContainer } from '../../engine/json';
import type { Verdict } from '../../protocol/messages';
import type { Match } from './match';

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
  const feat = challenge.resultOf(position.state);
  return feat ? (wasHelped(match) ? 'helped' : feat) : 'failed';
}

/** Keeps the result of a challenge that has just been met, if it is the best so far. */
export function recordBest(match: Match, bests: Bests): void {
  const feat = resultOf(match);
  if (match.challenge && feat && typeof feat === 'object') bests.offer(match.challenge.id, feat);
}

export function verdictOf(match: Match, bests: Bests): Verdict | null {
  const feat = resultOf(match);
  if (!feat || !match.challenge) return null;
  const best = bests.of(match.challenge.id);
  if (typeof feat === 'string') return { is: feat, words: null, best: best?.words ?? null };
  return {
    is: feat.score >= (best?.score ?? -Infinity) ? 'best' : 'met',
    words: feat.words,
    best: best?.words ?? null,
  };
}
