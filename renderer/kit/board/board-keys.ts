import { useEventListener } from '@vueuse/core';
import { inject, type InjectionKey, provide, shallowRef, useId } from 'vue';
import { readKey } from '../input/keystroke';
import { isDialogOpen } from '../widgets/focus';
import type { Point } from './paint';
import type { Viewport } from './viewport';

/** Where the arrow keys are pointing on the board, and that place in words. */
export const boardCursor = shallowRef<{ at: Point; words: string } | null>(null);

export const arrows: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Offers keys to the board before the cards have them. `take` says whether the key was the board's. */
export function onBoardKey(take: (event: KeyboardEvent) => boolean): void {
  useEventListener(
    'keydown',
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const isBusy =
        event.target instanceof Element &&
        event.target.matches('input, select, textarea, [tabindex="0"], [role=log] *');
      if (isBusy || isDialogOpen() || !take(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/** Pixels. */
const panStep = 80;

export function useZoomKeys(viewport: Viewport): void {
  onBoardKey((event) => {
    const key = readKey(event);
    const way = event.shiftKey && arrows[key];
    if (way) viewport.panBy(-way[0] * panStep, -way[1] * panStep);
    else if (key === '.' || key === '>') viewport.zoomBy(1.5);
    else if (key === ',' || key === '<') viewport.zoomBy(1 / 1.5);
    else return false;
    return true;
  });
}

const description: InjectionKey<string> = Symbol('board description');

/** Gives the id for an element that says how to have the boards within this component in words. */
export function provideBoardDescription(): string {
  const id = useId();
  provide(description, id);
  return id;
}

export const useBoardDescription = (): string | undefined => inject(description, undefined);
