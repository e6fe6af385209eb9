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

/** The toast message. Only one shows at a time. */
export const useNotice = defineStore('notice', () => {
  const current = shallowRef<Notice | null>(null);
  let lastId = 0;
  const clear = () => void (current.value = null);
  const clearLater = useTimeoutFn(clear, () => (current.value?.action ? 9000 : 5000), { immediate: false });
  /** True until the next task. A refusal may itself cause a change of page, which must then not clear it. */
  let justRefused = false;

  function show(notice: Omit<Notice, 'id'>): void {
    current.value = { ...notice, id: ++lastId };
    clearLater.start();
  }

  /** Shows why something was not done, with a sound. */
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
