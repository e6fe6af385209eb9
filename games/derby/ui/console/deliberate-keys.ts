import { useEventListener } from '@vueuse/core';
import { type Ref, watch } from 'vue';

/** In milliseconds: less than it takes another coach to come to the keyboard and read the cover. */
export const uncoverPause = 500;

/**
 * Tells whether the key just pressed was meant to uncover a secret, and is not left over from the choice before. Enter
 * and Space also accept choices, so they count only after a pause. Y counts unless it is a quick second press.
 */
export function useDeliberateKeys(covered: Readonly<Ref<number | null>>): (key: string) => boolean {
  let coveredAt = -Infinity;
  let last = { at: -Infinity, code: '' };
  let before = last;
  watch(covered, () => (coveredAt = performance.now()), { flush: 'sync' });
  useEventListener(
    ['keydown', 'pointerdown'],
    (event) => {
      [before, last] = [
        last,
        { at: event.timeStamp, code: event instanceof KeyboardEvent ? event.code : '' },
      ];
    },
    { capture: true },
  );

  return (key) =>
    key === 'Y'
      ? last.code !== before.code || last.at - before.at >= uncoverPause
      : last.at - Math.max(before.at, coveredAt) >= uncoverPause;
}
