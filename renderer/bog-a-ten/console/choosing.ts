import { computed, ref, watch } from 'vue';
import { isContainer, same } from '../../../engine/json';
import type { BogATen } from '../../../rules/bog-a-ten';
import { useActions, useOpenGame } from '../../app/open-game';
import { menuFor } from './choices';

export type Choosing = ReturnType<typeof useChoosing>;

/** Any choice that is a row of answers. Enter takes the proposal, and each answer has a key. */
export function useChoosing() {
  const play = useOpenGame<BogATen>();
  const actions = useActions();
  const subject = ref(0);
  /** A trade whose terms are being set. */
  const trading = ref<{ asking: number; seat: number; target: number } | null>(null);

  watch(
    () => play.value.revision,
    () => {
      subject.value = 0;
      trading.value = null;
    },
    { flush: 'sync' },
  );

  const menu = computed(() => {
    const { asking, scenery, view } = play.value;
    if (!asking?.forPerson || asking.question.type !== 'choice') return null;
    const { question } = asking;
    const found = menuFor(scenery, view, question, subject.value);
    const answers = found?.answers.map((each) => ({
      ...each,
      proposed: same(each.answer, question.proposal),
    }));
    return found && answers ? { ...found, answers, asking: asking.number, seat: question.seat } : null;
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
    const { answers, subjects } = menu.value;
    const chosen = answers.find((each) => (pressed === 'Enter' ? each.proposed : each.key === pressed));
    if (chosen) return give(chosen.answer);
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
