import { useWindowSize } from '@vueuse/core';
import { watchEffect } from 'vue';
import { useHost } from '../app/host';
import { leastLettering } from '../ui/legible';

/** Name tags grow less than the page's text does, because they hide the board. */
const tagGrowth = { usual: 1, large: 1.07, largest: 1.14 };

/** Gives the page the text size and the theme that the umpire has chosen for the room. See tokens.css. */
export function useRoomLook(): void {
  const host = useHost();
  const { width, height } = useWindowSize();
  const root = document.documentElement;

  watchEffect(() => {
    const { textSize, highContrast } = host.preferences;
    root.dataset.textSize = textSize;
    root.dataset.contrast = highContrast ? 'high' : 'usual';
    // The same measure as `--least`, which a canvas cannot read.
    leastLettering.value = Math.min(0.03 * height.value, 0.024 * width.value) * tagGrowth[textSize];
  });
}
