import { computed, ref, shallowRef, watch } from 'vue';
import { same } from '../../../engine/json';
import { useNotice } from '../connection/notice';
import { useActions, useOpenGame } from '../game/open-game';
import { isCardKey } from '../input/card-keys';
import type { Option } from './choice';
import { arrowStep, useOccasion } from './own-choice';

export type PlainChoiceState = ReturnType<typeof usePlainChoice>;

/**
 * The open question, if the game describes it as a plain choice. Enter takes the proposal, and each option has a key.
 * A key that is also a card's only marks its option, since the typist may have meant it for a card.
 */
export function usePlainChoice() {
  const play = useOpenGame();
  const actions = useActions();
  const notice = useNotice();
  const subject = ref(0);
  const marked = ref<string | null>(null);
  /** The option whose dialog is open. */
  const completing = shallowRef<Option | null>(null);

  watch(
    useOccasion(),
    () => {
      subject.value = 0;
      if (marked.value !== null) notice.clear();
      marked.value = completing.value = null;
    },
    { flush: 'sync' },
  );

  const choice = computed(() => {
    const { asking, screens } = play.value;
    if (!asking?.forPerson || asking.question.type !== 'choice') return null;
    const { number, question } = asking;
    const described = screens.choice?.(play.value, question);
    if (!described) return null;
    const { subjects = [], confirm } = described;
    const isEnterTaken = marked.value !== null && !confirm;

    function take(option: Option): boolean | Promise<boolean> {
      if (option.dialog) completing.value = option;
      else if (option.run) option.run();
      else return actions.answer(number, option.answer);
      return true;
    }

    const options = [...described.options, ...(subjects[subject.value]?.options ?? [])].map((option) => {
      const isProposed = option.proposed ?? same(option.answer, question.proposal);
      const isMarked = option.key === marked.value;
      /** The key that would take it now, beside its own. */
      const takenBy = isMarked ? (confirm?.key ?? 'Enter') : isProposed && !isEnterTaken ? 'Enter' : null;
      // A button in one row has space for one key only.
      const shown = takenBy ?? option.key;
      return {
        ...option,
        isMarked,
        takenBy,
        keys: shown ? [shown] : undefined,
        primary: takenBy === 'Enter',
        run: () => take(option),
      };
    });
    return { ...described, subjects, options, asking: number };
  });

  function key(pressed: string): boolean | Promise<boolean> {
    if (!choice.value) return false;
    const { options, subjects, confirm, inOneRow } = choice.value;
    const option = options.find((each) => each.key === pressed || each.takenBy === pressed);
    if (option && !isCardKey(pressed)) return option.run();
    // In one row the marked option is plain to see as the gold button, so there is no notice to show or take back.
    if (option || (!inOneRow && marked.value !== null && ['Escape', 'Backspace'].includes(pressed))) {
      marked.value = option?.key ?? null;
      if (!option) notice.clear();
      else if (!inOneRow) notice.say(`${option.label}? Press ${confirm?.key ?? 'Enter'} to do it.`);
      return true;
    }
    const next = pressed.startsWith('Arrow')
      ? (subject.value + arrowStep(pressed) + subjects.length) % subjects.length
      : subjects.findIndex((each) => each.key === pressed);
    if (!subjects[next]) return false;
    subject.value = next;
    return true;
  }

  return { choice, subject, completing, key };
}
