import { onScopeDispose } from 'vue';

/** Milliseconds after a frame is painted in which its pixels are filled in and sent out, on the same few cores. */
const headStart = 4;

const afterPaint = (then: () => void) => requestAnimationFrame(() => setTimeout(then));

/**
 * Gives a way to draw a board one frame after the page round it. Painting a canvas is the slow part of a frame,
 * and the card and the prompt should not wait for it. `draw` gets whatever has been queued since it last ran.
 */
export function useNextFrame<T>(draw: (queued: T[]) => void): (item: T) => void {
  let queued: T[] = [];
  let live = true;
  onScopeDispose(() => (live = false));

  function flush(): void {
    const items = queued;
    queued = [];
    if (live) draw(items);
  }

  return (item) => {
    // A hidden page has no frames, and only its last few steps will be worth animating.
    if (queued.length === 0) afterPaint(() => setTimeout(flush, headStart));
    queued = [...queued.slice(-20), item];
  };
}
