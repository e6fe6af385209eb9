import { onScopeDispose, shallowRef, watch } from 'vue';
import { keyOf, readKey } from '../input/keystroke';
import { arrows, boardCursor, onBoardKey } from './board-keys';
import type { Point } from './paint';

interface Cursor<Place> {
  /** Names the job that the cursor is there for, and is null if there is none. A new job starts it afresh. */
  job(): string | null;
  /** Whether it shows before an arrow is pressed. */
  showsAtOnce?: boolean;
  start(): Place;
  /** `strides` grows while the key is held. */
  step(from: Place, way: Point, strides: number): Place;
  show(place: Place): { at: Point; words: string };
  /** Is offered the other keys while the cursor shows. False for one that is not its own. */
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
    // By then a dialog that has closed has given the focus back to its button.
    { flush: 'post' },
  );
  onScopeDispose(() => moveTo(null));

  onBoardKey((event) => {
    if (cursor.job() === null) return false;
    const way = !event.shiftKey && arrows[readKey(event)];
    if (way) {
      giveKeysToBoard();
      moveTo(cursor.step(place.value ?? cursor.start(), way, event.repeat ? 2 : 1));
      return true;
    }
    const key = event.repeat || event.target instanceof HTMLButtonElement ? null : keyOf(event);
    return key !== null && place.value !== null && cursor.key(key, place.value);
  });

  return { place, hide: () => moveTo(null) };
}

/** A step on a board that has no cells, kept within its edges. */
export const stepWithin =
  ({ width, height }: { width: number; height: number }, stride: number) =>
  ([x, y]: Point, [across, down]: Point, strides: number): Point => [
    Math.max(0, Math.min(width, x + across * stride * strides)),
    Math.max(0, Math.min(height, y + down * stride * strides)),
  ];
