import { shallowRef, watch } from 'vue';
import { same } from '../../../engine/json';
import type { Hint } from '../../../engine/loop';

/** The hint that is up on this screen. */
export const hint = shallowRef<Hint | 'thinking' | null>(null);

/**
 * Keeps a hint and the board alike, so that "Do that" does what is drawn. `show` is handed each hint's answer, and `shown`
 * is the answer that the board has. The hint is put away when someone changes that. The answer is a
 * bot's, for the open question, so it is trusted to have that question's shape.
 */
export function useHintOnBoard<Answer>(show: (answer: Answer) => void, shown: () => unknown): void;
export function useHintOnBoard(show: (answer: unknown) => void, shown: () => unknown): void {
  const advised = () => (hint.value === 'thinking' ? null : (hint.value?.answer ?? null));
  watch(advised, (answer) => answer !== null && show(answer), { flush: 'sync' });
  watch(shown, (now, before) => {
    if (advised() !== null && same(before, advised()) && !same(now, before)) hint.value = null;
  });
}
