import { watch } from 'vue';
import { useHost } from './host';

/** Runs once the host is there, and again each time that it comes back. */
export function whenConnected(run: () => unknown): void {
  const host = useHost();
  watch(
    () => host.link.is,
    (link) => link === 'up' && run(),
    { immediate: true },
  );
}
