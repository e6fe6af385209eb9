import { clamp } from '@vueuse/core';
import { onScopeDispose, shallowRef, watch } from 'vue';
import { onKey } from '../input/actions';
import { chordOf, keyOf } from '../input/keystroke';
import { arrows, boardCursor } from './board-keys';
import type { Point } from './paint';
import type { Size } from './viewport';

interface Cursor<Place> {
  /** Names the job that the cursor is there for, and is null if there is none. A new job starts it afresh. */
  job(): string | null;
  /** Whether it shows before an arrow is pressed. */
  showsAtOnce?: boolean;
  start(): Place;
  /** `strides` grows while the key is held. */
  step(from: Place, way: Point, strides: number): Place;
  show(place: Place): { at: Point; words: string };
  /** Is offered the other keys while the cursor shows, and says whether it took the key. */
  key(key: string, place: Place): boolean;
}

/** Does with the arrow keys what a click on the board does. */
export function useBoardCursor<Place>(cursor: Cursor<Place>) {
  const place = shallowRef<Place | null>(null);
  const giveKeysToBoard = () =>
    document.activeElement instanceof HTMLElement && document.activeElement.blur();

  function moveTo(to: Place | null): void {
    if (to !== null || place.value !== null) boardCursor.value = to === null ? null : cursor.show(to);
    place.value = to;
  }

  watch(
    cursor.job,
    (job) => {
      moveTo(job !== null && cursor.showsAtOnce ? cursor.start() : null);
      if (place.value !== null) giveKeysToBoard();
    },
    // A dialog that has just closed gives the focus back to its button, so the board takes it after that.
    { flush: 'post' },
  );
  onScopeDispose(() => moveTo(null));

  onKey((event) => {
    const { target, repeat } = event;
    const isInList = target instanceof Element && target.matches('[tabindex="0"], [role=log] *');
    if (cursor.job() === null || isInList) return false;
    const way = arrows[chordOf(event)];
    if (way) {
      giveKeysToBoard();
      moveTo(cursor.step(place.value ?? cursor.start(), way, repeat ? 2 : 1));
      return true;
    }
    const isForCursor = !repeat && !event.ctrlKey && !event.metaKey && !(target instanceof HTMLButtonElement);
    const key = isForCursor ? keyOf(event) : null;
    return key !== null && place.value !== null && cursor.key(key, place.value);
  });

  return { place, hide: () => moveTo(null) };
}

/** A step on a board that has no cells, kept within its edges. */
export const stepWithin =
  ({ width, height }: Size, stride: number) =>
  ([x, y]: Point, [across, down]: Point, strides: number): Point => [
    clamp(x + across * stride * strides, 0, width),
    clamp(y + down * stride * strides, 0, height),
  ];
