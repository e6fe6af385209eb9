import { useDebounceFn, useEventListener, useMutationObserver } from '@vueuse/core';
import type Konva from 'konva';
import { type Box, intersection } from './labels';

/** In a board's own units: the part of it that is on the screen, and what the page lays over it. */
export interface ClearView {
  shown: Box;
  covered: Box[];
}

/** A sheet in the middle hides the pieces too, so labels need not flee from it. */
const overBoards = '.board-panel:not(.middle), .board-banner, [data-over-board]';

/** A Table may be turned, mirrored and warped, and the browser measures only what comes out of that. */
function unwarped<T>(element: Element, measure: () => T): T {
  const surface = element.closest<HTMLElement>('[data-warped]');
  if (!surface) return measure();
  const { transform } = surface.style;
  surface.style.transform = 'none';
  const measured = measure();
  surface.style.transform = transform;
  return measured;
}

export function clearViewOf(stage: Konva.Stage): ClearView {
  const element = stage.container();
  return unwarped(element, () => {
    const whole = element.getBoundingClientRect();
    const stretch = whole.width / element.offsetWidth || 1;
    const scale = stretch * stage.scaleX();
    const onBoard = ({ x, y, width, height }: Box): Box => ({
      x: (x - whole.x - stretch * stage.x()) / scale,
      y: (y - whole.y - stretch * stage.y()) / scale,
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
    return { shown: onBoard(shown), covered: covers.filter(({ height }) => height > 0).map(onBoard) };
  });
}

/** Calls `look` once the page has settled after a change. Gives the way to say that the board itself has moved. */
export function whenViewSettles(look: () => void): () => void {
  const lookSoon = useDebounceFn(look, 80);
  const changed = () => void lookSoon();
  useMutationObserver(document.body, changed, { childList: true, subtree: true });
  useEventListener(['transitionend', 'resize'], changed);
  return changed;
}
