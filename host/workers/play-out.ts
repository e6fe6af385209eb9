import type { GameModule, PlayedStep } from '../../engine/bots';
import type { Loop } from '../../engine/loop';
import { begin, type Progress } from '../../engine/position';
import { isRefusal } from '../../engine/refusal';

/** A game that has not ended after so many answers is stuck. */
const mostAnswers = 200_000;

/** Plays until no question is left for a bot or the dealer. `each` sees every step. */
export function playOut(loop: Loop, { bots }: GameModule, each?: (step: Progress) => void) {
  let { position } = begin(loop.referee);
  let answers = 0;
  const steps: PlayedStep[] = [];
  for (let question; answers < mostAnswers && (question = loop.unattended(position.state));) {
    const forceEnd = bots.forceEnd(position.state);
    const step = forceEnd
      ? loop.command(position, forceEnd, 'umpire')
      : loop.playUnattended(position, question);
    if (isRefusal(step)) throw new Error(`A bot was refused at ${question.key}: ${step.refused}`);
    each?.(step);
    if (!forceEnd) steps.push({ state: position.state, question, entries: step.entries });
    position = step.position;
    answers += step.entries.filter(({ input }) => input?.kind === 'answer').length;
  }
  const { state } = position;
  return {
    state,
    answers,
    summary: bots.summary?.({ staticData: loop.referee.staticData, steps, ending: state }),
  };
}
