import { inject, type InjectionKey, provide, shallowRef, useId } from 'vue';
import { useShortcuts } from '../input/actions';
import { shortcuts } from '../input/shortcuts';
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

/** The way and the distance of an arrow key, where Shift makes it `withShift` times as far. */
export function arrowStep(key = '', withShift = 1): Point {
  const [x, y] = arrows[key.replace('Shift+', '')] ?? [0, 0];
  return key.startsWith('Shift+') ? [x * withShift, y * withShift] : [x, y];
}

/** Pixels. */
const panStep = 80;

export function useZoomKeys({ zoomIn, zoomOut, panBy }: Viewport): void {
  useShortcuts([
    { ...shortcuts.zoomIn, repeats: true, run: zoomIn },
    { ...shortcuts.zoomOut, repeats: true, run: zoomOut },
    { ...shortcuts.pan, repeats: true, run: (key) => panBy(...arrowStep(key, -panStep)) },
  ]);
}

const description: InjectionKey<string> = Symbol('board description');

/** Gives the id for an element that tells a screen reader how to get the boards in this component as text. */
export function provideBoardDescription(): string {
  const id = useId();
  provide(description, id);
  return id;
}

export const useBoardDescription = (): string | undefined => inject(description, undefined);
