import { computed, ref, watch } from 'vue';
import { isContainer, same } from '../../../../engine/json';
import type { BogATen } from '../../rules';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { isCardKey } from '../../../../renderer/kit/input/card-keys';
import { menuFor } from './choices';

export type Choosing = ReturnType<typeof useChoosing>;

/**
 * Any choice that is a row of answers. Enter takes the proposal, and each answer has a key. A key that is also a
 * card's only marks its answer, since it may have been meant for a card.
 */
export function useChoosing() {
  const play = useOpenGame<BogATen>();
  const actions = useActions();
  const notice = useNotice();
  const subject = ref(0);
  const marked = ref<string | null>(null);
  /** A trade whose terms are being set. */
  const trading = ref<{ asking: number; seat: number; target: number } | null>(null);

  watch(
    () => play.value.revision,
    () => {
      subject.value = 0;
      if (marked.value !== null) notice.clear();
      marked.value = trading.value = null;
    },
    { flush: 'sync' },
  );

  const menu = computed(() => {
    const { asking, staticData, view } = play.value;
    if (!asking?.forPerson || asking.question.type !== 'choice') return null;
    const { question } = asking;
    const found = menuFor(staticData, view, question, subject.value);
    if (!found) return null;
    const { confirm = 'Enter' } = found;
    const isEnterTaken = marked.value !== null && confirm === 'Enter';
    const answers = found.answers.map((each) => {
      const [proposed, isMarked] = [same(each.answer, question.proposal), each.key === marked.value];
      /** The key that would give it now, beside its own. */
      const givenBy = isMarked ? confirm : proposed && !isEnterTaken ? 'Enter' : null;
      return { ...each, proposed, isMarked, givenBy };
    });
    return { ...found, confirm, answers, asking: asking.number, seat: question.seat };
  });

  function give(answer: unknown): boolean | Promise<boolean> {
    if (!menu.value) return false;
    const { asking, seat } = menu.value;
    if (seat === null || !isContainer(answer) || answer.do !== 'trade') return actions.answer(asking, answer);
    trading.value = { asking, seat, target: Number(answer.target) };
    return true;
  }

  function key(pressed: string): boolean | Promise<boolean> {
    if (!menu.value) return false;
    const { answers, subjects, confirm } = menu.value;
    const chosen = answers.find((each) => each.key === pressed || each.givenBy === pressed);
    if (chosen && !isCardKey(pressed)) return give(chosen.answer);
    if (chosen || (marked.value !== null && ['Escape', 'Backspace'].includes(pressed))) {
      marked.value = chosen?.key ?? null;
      if (chosen) notice.say(`${chosen.label}? Press ${confirm} to do it.`);
      else notice.clear();
      return true;
    }
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[pressed];
    const next = step
      ? (subject.value + step + subjects.length) % subjects.length
      : subjects.findIndex((each) => each.key === pressed);
    if (!subjects[next]) return false;
    subject.value = next;
    return true;
  }

  return { menu, subject, trading, give, key };
}
