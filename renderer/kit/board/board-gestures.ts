import { useEventListener } from '@vueuse/core';
import type { MaybeRefOrGetter } from 'vue';
import type { Pixel } from './viewport';

/** Distances are in pixels. */
interface Gestures {
  tap?(at: Pixel, event: PointerEvent): void;
  pan(x: number, y: number): void;
  pinch(factor: number, about: Pixel): void;
}

/** How far a press may wander and still be a tap. A finger is less steady than a mouse. */
const slop = ({ pointerType }: PointerEvent) => (pointerType === 'mouse' ? 5 : 10);

const distance = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Tells taps, drags and pinches apart. From the first finger down to the last one up there is one tap at most.
 * The mouse's buttons drag as far as `lastButton`: 1 is the middle one, and 2 the right.
 */
export function useBoardGestures(
  element: MaybeRefOrGetter<HTMLElement | null>,
  gestures: Gestures,
  lastButton = 1,
): void {
  const pressed = new Map<number, Pixel>();
  let corner: Pixel = { x: 0, y: 0 };
  let mayBeTap = false;
  const pixelOf = (event: PointerEvent) => ({ x: event.clientX - corner.x, y: event.clientY - corner.y });

  useEventListener(element, 'pointerdown', (event) => {
    if (event.button > lastButton || !(event.currentTarget instanceof Element)) return;
    if (event.isPrimary) pressed.clear();
    corner = event.currentTarget.getBoundingClientRect();
    pressed.set(event.pointerId, pixelOf(event));
    mayBeTap = pressed.size === 1 && event.button === 0;
  });

  useEventListener('pointermove', (event) => {
    const from = pressed.get(event.pointerId);
    const to = pixelOf(event);
    if (!from || (mayBeTap && distance(from, to) < slop(event))) return;
    mayBeTap = false;
    pressed.set(event.pointerId, to);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return gestures.pan(to.x - from.x, to.y - from.y);
    const factor = Math.max(1, distance(other, to)) / Math.max(1, distance(other, from));
    gestures.pinch(factor, { x: (other.x + from.x) / 2, y: (other.y + from.y) / 2 });
    gestures.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  });

  useEventListener(['pointerup', 'pointercancel'], (event) => {
    const at = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (at && mayBeTap && event.type === 'pointerup') gestures.tap?.(at, event);
  });
}
