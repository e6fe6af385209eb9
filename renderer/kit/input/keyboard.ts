import { watch } from 'vue';
import { useNotice } from '../connection/notice';
import { useActions, useOpenGame } from '../game/open-game';
import { keyOf, readKey } from './keystroke';
import type { KeyTaker } from './typist';
import { onKey } from './actions';
import { isWriting } from '../widgets/focus';
import { useNavigation } from '../navigation/navigation';
import { useTyping } from './typing';
import type { EarlyCards } from './early-cards';

interface Takers {
  choose: KeyTaker;
  adjust?: KeyTaker;
  early?: EarlyCards;
  /** The screen's own keys, which come before a card's. False if it is none of them. */
  takes(key: string, event: KeyboardEvent): boolean;
}

/** Gives each key of a game in play to whatever it is for. */
export function useKeyboard({ choose, adjust, early, takes }: Takers) {
  const play = useOpenGame();
  const actions = useActions();
  const notice = useNotice();
  const navigation = useNavigation();

  async function takeBack(): Promise<boolean> {
    if (play.value.canTakeBack) return actions.undo();
    notice.refuse('The last thing done was not typing a card. Ctrl+Z undoes it.');
    return false;
  }

  const { half, waiting, press, onKeydown } = useTyping({
    ...actions,
    answer: early?.cards.answer ?? actions.answer,
    early,
    asking: () => play.value.asking,
    choose,
    adjust,
    skip: () => actions.setPace('skipping'),
    takeBack,
  });

  /** Tab picks a seat while the game has the keyboard. Shift+Tab goes to the buttons, and Tab then walks them. */
  function picksSeat(event: KeyboardEvent): boolean {
    const { shiftKey, ctrlKey, altKey, metaKey, target } = event;
    if (readKey(event) !== 'Tab' || ctrlKey || altKey || metaKey || target !== document.body) return false;
    return (early?.picked.value ?? null) !== null || (!shiftKey && early?.hasRound() === true);
  }

  onKey(
    (event) => {
      const key = event.repeat ? null : keyOf(event);
      if (keyOf(event) === '?' && !isWriting(event.target)) navigation.help = { page: 'keys' };
      else if (picksSeat(event)) {
        event.preventDefault();
        if (!event.repeat) press(event.shiftKey ? 'BackTab' : 'Tab', event.timeStamp);
      } else if (key !== null && takes(key, event)) return true;
      else if (key === 'Z' && play.value.hasBots) void actions.togglePause();
      else onKeydown(event);
      return false;
    },
    { last: true, overControls: true },
  );

  watch(
    () => play.value.revision,
    () =>
      notice.current?.refused &&
      play.value.fresh[0]?.by !== 'bot' &&
      play.value.fresh[0]?.by !== 'dealer' &&
      notice.clear(),
    { flush: 'sync' },
  );

  return { half, waiting, press };
}
