import { useSessionStorage } from '@vueuse/core';
import { computed, type Ref, ref, watch } from 'vue';

/** Keeps a hand face down from the neighbours. A look at it lasts for one question. */
export function useHiding(matter: Readonly<Ref<unknown>>) {
  const wanted = useSessionStorage('hand-hidden', false);
  const looking = ref(false);
  watch(matter, () => (looking.value = false), { flush: 'sync' });
  const hidden = computed(() => wanted.value && !looking.value);

  function toggle(): void {
    wanted.value = !hidden.value;
    looking.value = false;
  }

  return { hidden, toggle, look: () => (looking.value = true) };
}
