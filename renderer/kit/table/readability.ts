import { useWindowSize } from '@vueuse/core';
import { watchEffect } from 'vue';
import { useHost } from '../connection/host';
import { leastLettering } from '../widgets/legible';

/** Name tags grow less than the page's text does, because they hide the board. */
const tagGrowth = { usual: 1, large: 1.07, largest: 1.14 };

/** Gives the page the room's text size and theme, for as long as the room sees it. See tokens.css. */
export function useReadability(isSeen: () => boolean = () => true): void {
  const host = useHost();
  const { width, height } = useWindowSize();
  const { dataset } = document.documentElement;

  watchEffect((onCleanup) => {
    if (!isSeen()) return;
    const { textSize, highContrast } = host.preferences;
    dataset.textSize = textSize;
    dataset.contrast = highContrast ? 'high' : 'usual';
    // The same measure as `--least`, which a canvas cannot read. The Console's board is too small for such tags.
    if (host.role !== 'console')
      leastLettering.value = Math.min(0.03 * height.value, 0.024 * width.value) * tagGrowth[textSize];
    onCleanup(() => {
      delete dataset.textSize;
      delete dataset.contrast;
      leastLettering.value = 0;
    });
  });
}
