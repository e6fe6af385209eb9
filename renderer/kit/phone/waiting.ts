import { computed, onUnmounted, watch } from 'vue';
import { useOpenGame } from '../game/open-game';

/** Whether the table is waiting for this phone. Its player may be looking elsewhere, so it buzzes as that begins. */
export function useWaitedFor() {
  const play = useOpenGame();
  const waitedFor = computed(() => play.value.asking !== null);
  watch(
    waitedFor,
    (now) => {
      document.title = now ? 'Your turn! · Turncard' : 'Turncard';
      // A browser lets a page vibrate only once it has been touched, and an iPhone never does.
      if (now && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
    },
    { immediate: true },
  );
  onUnmounted(() => (document.title = 'Turncard'));
  return waitedFor;
}
