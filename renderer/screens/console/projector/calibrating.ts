import { computed, shallowRef } from 'vue';
import { type Calibration, uncalibrated } from '../../../../protocol/calibration';
import type { Display } from '../../../../protocol/displays';
import { useHost } from '../../../kit/connection/host';

/** One display's calibration. A change shows at once, and a drag sends only as fast as the host answers. */
export function useCalibrating(display: () => Display | undefined) {
  const host = useHost();
  const unsent = shallowRef<{ display: string; changes: Partial<Calibration> } | null>(null);

  const calibration = computed((): Calibration => ({
    ...(display()?.calibration ?? uncalibrated),
    ...(unsent.value?.display === display()?.key && unsent.value?.changes),
  }));

  async function change(changes: Partial<Calibration>): Promise<void> {
    const key = display()?.key;
    if (key === undefined) return;
    const before = unsent.value;
    unsent.value = { display: key, changes: { ...(before?.display === key && before.changes), ...changes } };
    if (before) return;
    let sent;
    while (sent !== unsent.value) {
      sent = unsent.value;
      await host.tell({ type: 'calibrate', ...sent });
    }
    unsent.value = null;
  }

  return { calibration, change };
}
