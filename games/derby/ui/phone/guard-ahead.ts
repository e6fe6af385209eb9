import { computed, shallowRef, watch } from 'vue';
import type { OpenQuestion } from '../../../../protocol/messages';
import type { Derby } from '../../rules';
import { moverOf } from '../../rules/bout';
import { deckOf, isReal } from '../../rules/cards/deck';
import { questionFor } from '../../rules/questions';
import type { QuestionSource } from '../model/hand-play';
import { useOpenBout } from '../model/open-bout';

/**
 * D23: both sides of a block choose at once. The rules ask for a guard only when there is a block to guard against,
 * so one that is chosen sooner stays sealed on the phone until then, and is never sent if she is let by.
 */
export function useGuardAhead(seat: number) {
  const { play, bout, answer } = useOpenBout();
  const sealed = shallowRef<{ guard: unknown } | null>(null);

  const ahead = computed((): OpenQuestion<Derby> | null => {
    const { askings, view } = play.value;
    const theirs = askings.find(({ question }) => question.for === 'block' || question.for === 'offer');
    if (!theirs?.forPerson || !view.activation || moverOf(view).seat !== seat) return null;
    if (isReal(view, seat) || deckOf(view, seat).hand.length === 0) return null;
    const need = { for: 'guard', seat, skater: view.activation.skater } as const;
    return { ...theirs, question: questionFor(bout.value, need) };
  });

  const asking = () => ahead.value ?? play.value.asking;
  const identity = () =>
    asking()?.question.for === 'guard' ? asking()?.question.key : play.value.asking?.number;

  async function answerOrSeal(number: number, given: unknown): Promise<boolean> {
    if (!ahead.value) return answer(number, given);
    sealed.value = { guard: given };
    return true;
  }

  const unseal = () => (sealed.value = null);
  watch(identity, unseal, { flush: 'sync' });
  watch(
    () => play.value.asking,
    (due) => {
      if (sealed.value && due?.question.for === 'guard')
        void answer(due.number, sealed.value.guard).then(unseal);
    },
  );

  return {
    source: { asking, identity, answer: answerOrSeal } satisfies QuestionSource,
    isAhead: computed(() => ahead.value !== null),
    isSealed: computed(() => sealed.value !== null),
    unseal,
  };
}
