import { useMutationObserver } from '@vueuse/core';
import { computed, type ComputedRef, shallowRef } from 'vue';

/** The dialog that was opened last. All that is outside it is inert, even a popover that is drawn over it. */
export function useTopDialog(): ComputedRef<Element | undefined> {
  const stack = shallowRef<Element[]>([]);
  function look(): void {
    const open = [...document.querySelectorAll('dialog[open]')];
    stack.value = [...new Set([...stack.value.filter((each) => open.includes(each)), ...open])];
  }
  look();
  useMutationObserver(document.body, look, { subtree: true, childList: true, attributeFilter: ['open'] });
  return computed(() => stack.value.at(-1));
}
