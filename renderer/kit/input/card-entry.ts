import { inject, type InjectionKey, onMounted, provide, watch } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import { useNotice } from '../connection/notice';
import { isAnothersStep } from '../game/focus';
import { useActions, useOpenGame } from '../game/open-game';
import { onKey } from './actions';
import type { EarlyCards } from './early-cards';
import { chordOf, keyOf } from './keystroke';
import { type Step, type TypingTarget, Typist } from './typist';

const pressKey: InjectionKey<(key: string) => void> = Symbol('press');

/** For a button that stands for a key: presses it on the nearest component's typist. */
export const usePress = () => assertDefined(inject(pressKey), 'a typist');

/** A typist that follows its target's open question for as long as the component lasts. */
export function useTypist(target: TypingTarget) {
  const typist = new Typist(target, useNotice().refuse);
  watch([() => target.asking()?.number, () => target.early?.due(), () => target.seen?.()?.due()], () =>
    typist.questionChanged(),
  );
  onMounted(() => typist.questionChanged());
  provide(pressKey, (key) => typist.press(key, performance.now(), true));

  function onKeydown(event: KeyboardEvent): void {
    const key = keyOf(event, target.adjust !== undefined);
    if (key === null) return;
    // Typing for the game takes the focus back from a button that was reached with Tab.
    if (event.target instanceof HTMLElement && !event.target.closest('dialog')) event.target.blur();
    if (key !== 'Escape') event.preventDefault();
    if (!event.repeat) typist.press(key, event.timeStamp);
  }

  return { typist, onKeydown };
}

/** Card entry for the open game. It gets every key that no action has taken. */
export function useCardEntry(
  game: Pick<TypingTarget, 'choose' | 'adjust' | 'nextSeat' | 'seen'> & { early?: EarlyCards },
) {
  const play = useOpenGame();
  const actions = useActions();
  const { overtaking } = actions;
  const notice = useNotice();

  async function perform(step: Step): Promise<boolean> {
    if (step.type === 'answer') return actions.answer(step.asking, step.drawn);
    if (step.type === 'deal') return actions.deal(step.asking);
    if (step.type === 'skip') return actions.setPace('skipping');
    if (step.type === 'redo') return actions.redo();
    const { isLastCardAnothers } = overtaking;
    if (step.type === 'undo' || (play.value.canTakeBack && !isLastCardAnothers)) return actions.undo();
    notice.refuse(
      isLastCardAnothers
        ? "The last card was a phone's. Click yours to correct it, or Ctrl+Z undoes the phone's."
        : 'The last thing done was not typing a card. Ctrl+Z undoes it.',
    );
    return false;
  }

  const { typist, onKeydown } = useTypist({ ...game, asking: () => play.value.asking, perform, overtaking });

  onKey(
    (event) => {
      const key = chordOf(event);
      const picksSeat = event.target === document.body && game.early?.takesTab(key) === true;
      if (!picksSeat) onKeydown(event);
      else if (!event.repeat) typist.press(key, event.timeStamp);
      return picksSeat;
    },
    { last: true },
  );

  // A refusal is out of date once a person has played on. A bot's move, or another seat's, leaves it up to be read.
  watch(
    play,
    (now, before) => {
      if (now.revision === before.revision || isAnothersStep(now, before)) return;
      const by = now.fresh[0]?.by;
      if (notice.current?.refused && by !== 'bot' && by !== 'dealer') notice.clear();
    },
    { flush: 'sync' },
  );

  return typist;
}
