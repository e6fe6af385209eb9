import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Refusal } from '../../../engine/refusal';
import { playCue } from '../show/sound';

export interface Notice {
  id: number;
  text: string;
  refused: boolean;
  code?: string;
  action?: { label: string; run(): void };
}

/** The one passing message on the screen. */
export const useNotice = defineStore('notice', () => {
  const current = shallowRef<Notice | null>(null);
  let lastId = 0;
  const clear = () => void (current.value = null);
  const clearLater = useTimeoutFn(clear, () => (current.value?.action ? 9000 : 5000), { immediate: false });
  /** Whether a refusal was made this instant, and so is the reason for whatever happens with it. */
  let justRefused = false;

  function show(notice: Omit<Notice, 'id'>): void {
    current.value = { ...notice, id: ++lastId };
    clearLater.start();
  }

  /** Something was not done. It is heard as well as seen. */
  function refuse(why: Refusal | string): void {
    show({
      refused: true,
      ...(typeof why === 'string' ? { text: why } : { text: why.refused, code: why.code }),
    });
    playCue('refused');
    justRefused = true;
    setTimeout(() => (justRefused = false));
  }

  /** Something has succeeded or the page has changed, so an earlier refusal no longer applies. */
  function moveOn(): void {
    if (current.value?.refused && !justRefused) clear();
  }

  const say = (text: string, action?: Notice['action']) => show({ text, refused: false, action });

  return { current, say, refuse, moveOn, clear };
});
