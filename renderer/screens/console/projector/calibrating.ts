import { clamp, createSharedComposable } from '@vueuse/core';
import { computed, ref, shallowRef } from 'vue';
import { type Calibration, type Corners, isConvex, uncalibrated } from '../../../../protocol/calibration';
import type { Point } from '../../../kit/board/paint';
import { useHost } from '../../../kit/connection/host';

export const cornerNames = ['top left', 'top right', 'bottom right', 'bottom left'];

/**
 * The display that the projector dialog is setting up, shared by the dialog's parts while it is open. A change to the
 * calibration shows at once, and a drag sends changes only as fast as the host answers them.
 */
export const useCalibrating = createSharedComposable(() => {
  const host = useHost();
  const picked = ref<string>();
  const display = computed(() => {
    const displays = host.latest.displays?.displays ?? [];
    return (
      displays.find(({ key }) => key === picked.value) ??
      displays.find(({ hasTable }) => hasTable) ??
      displays.find(({ hasConsole }) => !hasConsole) ??
      displays[0]
    );
  });
  const pixels = computed(() => display.value?.pixels ?? { width: 16, height: 9 });
  /** The corner that the arrow keys and buttons move. */
  const corner = ref(0);
  const unsent = shallowRef<{ display: string; changes: Partial<Calibration> } | null>(null);

  const calibration = computed((): Calibration => ({
    ...(display.value?.calibration ?? uncalibrated),
    ...(unsent.value?.display === display.value?.key && unsent.value?.changes),
  }));

  async function change(changes: Partial<Calibration>): Promise<void> {
    const key = display.value?.key;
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

  /** A corner stops at the display's edge, and will not go where it would fold the picture. */
  function moveCorner(to: Point): void {
    const corners: Corners = [...calibration.value.corners];
    corners[corner.value] = [clamp(to[0], 0, 1), clamp(to[1], 0, 1)];
    if (isConvex(corners)) void change({ corners });
  }

  /** By one of the display's pixels, or by ten with Shift. */
  function nudge([dx, dy]: Point, { shiftKey }: MouseEvent | KeyboardEvent): void {
    const [x, y] = calibration.value.corners[corner.value] ?? [0, 0];
    const step = shiftKey ? 10 : 1;
    moveCorner([x + (dx * step) / pixels.value.width, y + (dy * step) / pixels.value.height]);
  }

  return { picked, display, pixels, corner, calibration, change, moveCorner, nudge };
});
