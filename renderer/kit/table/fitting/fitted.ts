import { useDevicePixelRatio, useIntervalFn, useWindowSize } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { type Calibration, uncalibrated } from '../../../../protocol/calibration';
import { useHost } from '../../connection/host';
import { guessedPitch, surfaceOf } from './surface';

/** The display that this page is a preview of, if it is shown inside the Console. */
const previewed = new URLSearchParams(location.search).get('preview');

const sizeOf = (width: number, height: number) => ({
  width: Math.max(1, Math.round(width)),
  height: Math.max(1, Math.round(height)),
});

/** How this Table is fitted to its display. The host sends the calibration once this page has described its screen. */
export const useFitted = defineStore('fitted', () => {
  const host = useHost();
  const { width, height } = useWindowSize();
  const { pixelRatio } = useDevicePixelRatio();
  const screenSize = ref(sizeOf(screen.width, screen.height));
  // No event says that a window has been dragged to another screen.
  useIntervalFn(() => (screenSize.value = sizeOf(screen.width, screen.height)), 1000);
  const pixels = computed(() => sizeOf(width.value * pixelRatio.value, height.value * pixelRatio.value));

  watch(
    () => host.link.is === 'up' && JSON.stringify([pixels.value, screenSize.value]),
    (shape, _, onCleanup) => {
      if (!shape) return;
      const introduce = () =>
        void host.tell(
          previewed === null
            ? { type: 'describe-table', pixels: pixels.value, screen: screenSize.value }
            : { type: 'preview-display', display: previewed },
        );
      if (!host.latest.fitting) return introduce();
      // A window that is being resized would otherwise go over the host's limit on messages.
      const timer = setTimeout(introduce, 100);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );

  const known = computed(() => host.latest.fitting !== undefined);
  const pattern = computed(() => host.latest.fitting?.pattern ?? null);
  const displayPixels = computed(() => (previewed !== null && host.latest.fitting?.pixels) || pixels.value);

  /** The grid and the rulers lie along the display's own sides, as the Console's controls for them do. */
  const calibration = computed((): Calibration => {
    const kept = host.latest.fitting?.calibration ?? uncalibrated;
    if (pattern.value?.is === 'grid')
      return { ...kept, turns: 0, mirrored: kept.mirrored && kept.mode === 'table' };
    if (pattern.value?.is !== 'rulers') return kept;
    return {
      ...kept,
      turns: 0,
      scale: kept.scale ?? { pitch: guessedPitch(displayPixels.value), corners: kept.corners },
    };
  });

  const surface = computed(() =>
    surfaceOf(sizeOf(width.value, height.value), displayPixels.value, calibration.value),
  );

  return { known, pattern, calibration, surface, pixelRatio };
});
