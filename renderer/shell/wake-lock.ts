import { useDocumentVisibility } from '@vueuse/core';
import { watch } from 'vue';

/**
 * Keeps a browser's screen awake. The lock is lost whenever the page is hidden. It is refused on a low battery, and
 * by the desktop app, which has its own. A page on the local network has none to ask for.
 */
export function useWakeLock(wanted: () => boolean): void {
  const visibility = useDocumentVisibility();
  watch(
    () => wanted() && visibility.value === 'visible',
    (on, _, onCleanup) => {
      if (!on || !('wakeLock' in navigator)) return;
      const lock = navigator.wakeLock.request('screen').catch(() => null);
      onCleanup(() => void lock.then((held) => held?.release()));
    },
    { immediate: true },
  );
}
