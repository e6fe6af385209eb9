import { useSessionStorage } from '@vueuse/core';
import { computed, ref, watch, type WatchSource } from 'vue';

/** Keeps a hand face down from the neighbours. A look at it lasts for one question. */
export function useHiding(question: WatchSource) {
  const wanted = useSessionStorage('hand-hidden', false);
  const looking = ref(false);
  watch(question, () => (looking.value = false), { flush: 'sync' });
  const hidden = computed(() => wanted.value && !looking.value);

  function toggle(): void {
    wanted.value = !hidden.value;
    looking.value = false;
  }

  return { hidden, toggle, look: () => (looking.value = true) };
}
