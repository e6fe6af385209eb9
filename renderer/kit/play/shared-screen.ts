import { computed, watchEffect } from 'vue';
import { useHost } from '../connection/host';
import { useReadability } from '../table/readability';
import './shared-screen.css';

/** Whether the players see this Console, as with a mirrored projector. If so, the page is sized to be read across a room. */
export function useSharedScreen() {
  const host = useHost();
  const isShared = computed(() => host.preferences.consoleInRoom);
  watchEffect((onCleanup) => {
    const { classList } = document.documentElement;
    classList.toggle('shared-screen', isShared.value);
    onCleanup(() => classList.remove('shared-screen'));
  });
  useReadability(() => isShared.value);
  return isShared;
}
