import { useDebounceFn, useEventListener, useMutationObserver } from '@vueuse/core';
import { type Ref, shallowRef, watch } from 'vue';
import { same } from '../../../engine/json';
import { leastLettering } from '../widgets/legible';
import { type Box, intersection } from './labels';
import type { Camera } from './viewport';

/** What a board's labels must allow for, in the board's own units. */
export interface ClearView {
  /** The part of the board that is on the screen. */
  shown: Box;
  /** Where the page lays panels and buttons over it. */
  covered: Box[];
  /** How high a name's letters must be for the room to read them. */
  leastLettering: number;
}

/** A panel in the middle hides the pieces too, so labels need not avoid it. */
const overBoards = '.board-panel:not(.middle), .board-banner, [data-over-board]';

/**
 * A Table may be turned, mirrored and warped for a projector. This measures it as it is before that. The browser then
 * paints all of it again, so one that is not warped is left alone.
 */
function unwarped<T>(element: Element, measure: () => T): T {
  const surface = element.closest<HTMLElement>('[data-warped]');
  if (!surface || new DOMMatrix(surface.style.transform).isIdentity) return measure();
  const { transform } = surface.style;
  surface.style.transform = 'none';
  const measured = measure();
  surface.style.transform = transform;
  return measured;
}

function clearViewOf(element: HTMLElement, camera: Camera): ClearView {
  const whole = element.getBoundingClientRect();
  const stretch = whole.width / element.offsetWidth || 1;
  const scale = stretch * camera.scale;
  const onBoard = ({ x, y, width, height }: Box): Box => ({
    x: (x - whole.x - stretch * camera.x) / scale,
    y: (y - whole.y - stretch * camera.y) / scale,
    width: width / scale,
    height: height / scale,
  });
  let shown: Box = whole;
  for (let frame = element.parentElement; frame; frame = frame.parentElement) {
    if (getComputedStyle(frame).overflow !== 'visible')
      shown = intersection(shown, frame.getBoundingClientRect());
    if (frame.matches('[data-warped]')) break;
  }
  const covers = [...document.querySelectorAll(overBoards)].map((cover) => cover.getBoundingClientRect());
  return {
    shown: onBoard(shown),
    covered: covers.filter(({ height }) => height > 0).map(onBoard),
    leastLettering: leastLettering.value / camera.scale,
  };
}

/** The `view` is measured whenever the page or the board has settled after a change, and at a call of `measure`. */
export function useClearView(element: Readonly<Ref<HTMLElement | null>>, camera: Ref<Camera | undefined>) {
  const view = shallowRef<ClearView>();

  function measure(): void {
    const [board, now] = [element.value, camera.value];
    if (!board?.offsetWidth || !now) return;
    const measured = unwarped(board, () => clearViewOf(board, now));
    if (!same(measured, view.value)) view.value = measured;
  }
  const measureSoon = useDebounceFn(measure, 80);
  useMutationObserver(document.body, measureSoon, { childList: true, subtree: true });
  useEventListener(['transitionend', 'resize'], measureSoon);
  // This has a timer of its own, so that a page that keeps changing cannot hold up the lettering's size.
  watch([camera, leastLettering], useDebounceFn(measure, 30));
  return { view, measure };
}
