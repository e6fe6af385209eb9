import { useEventListener } from '@vueuse/core';
import { type Ref, watch } from 'vue';

/** In milliseconds. Nobody takes over the keyboard and reads a cover sooner. */
export const liftingPause = 500;

/**
 * Tells whether the key just pressed was meant for a cover, and is not left over from the choice before it. Enter and
 * Space also take choices, so they count only after a pause, and no run of them lifts a cover. Y counts unless doubled.
 */
export function useLiftingKeys(covered: Readonly<Ref<number | null>>): (key: string) => boolean {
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
      ? last.code !== before.code || last.at - before.at >= liftingPause
      : last.at - Math.max(before.at, coveredAt) >= liftingPause;
}
