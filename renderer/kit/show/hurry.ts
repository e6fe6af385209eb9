import { useTimeoutFn } from '@vueuse/core';
import { onScopeDispose, shallowRef, watch } from 'vue';
import type { InPlay } from '../game/open-game';
import { endEveryGlide, stillPreferred } from '../board/glides';
import { timing } from './stage';

/** Whether answers are coming too quickly for the show. Nothing moves or sounds until they pause. */
export const isHurried = shallowRef(false);

/** So many quick answers in a row are a hurry. Two can come from one key, as when the other crews hold course. */
const shortestRun = 3;

/** Keeps `isHurried` true for as long as a run of answers lasts, and stops the page's animations meanwhile. */
export function useHurry(play: () => InPlay): void {
  let run = 0;

  function setRun(answers: number): void {
    run = answers;
    const hurried = run >= shortestRun;
    if (hurried === isHurried.value) return;
    isHurried.value = hurried;
    document.documentElement.toggleAttribute('data-hurried', hurried && !stillPreferred.matches);
    if (hurried) endEveryGlide();
  }
  const pause = useTimeoutFn(() => setRun(0), timing.hurried, { immediate: false });
  onScopeDispose(() => setRun(0));

  watch(
    () => play().fresh,
    (fresh) => {
      const answers = fresh.filter(({ by }) => by === 'person');
      if (answers.length === 0) return;
      // Orders that are given together make no events, and must not cut short the move that they lead to.
      if (answers.some(({ events }) => events.length > 0)) setRun(run + 1);
      pause.start();
    },
    { flush: 'sync' },
  );
}
