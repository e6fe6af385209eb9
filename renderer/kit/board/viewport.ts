import { clamp, useEventListener, useResizeObserver } from '@vueuse/core';
import { onMounted, onScopeDispose, type Ref, shallowRef } from 'vue';
import { stillPreferred } from './glides';
import { useNextFrame } from './next-frame';
import type { Point } from './paint';

export interface Size {
  width: number;
  height: number;
}

/** A place in a board's element, in pixels from its corner. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Rectangle extends Pixel, Size {}

/** How a board lies in its element: the pixel of its corner, the pixels to its unit, and the element's size. */
export interface Camera extends Rectangle {
  scale: number;
}

export const toBoard = (camera: Camera, { x, y }: Pixel): Point => [
  (x - camera.x) / camera.scale,
  (y - camera.y) / camera.scale,
];

const toPixel = (camera: Camera, [x, y]: Point) => ({
  x: camera.x + x * camera.scale,
  y: camera.y + y * camera.scale,
});

/** The style that puts an element at a point of the board. */
export function styleAt(camera: Camera, point: Point) {
  const { x, y } = toPixel(camera, point);
  return { left: `${x}px`, top: `${y}px` };
}

/** The style that lays an element over a part of the board. */
export const styleOver = (camera: Camera, { x, y, width, height }: Rectangle) => ({
  ...styleAt(camera, [x, y]),
  width: `${width * camera.scale}px`,
  height: `${height * camera.scale}px`,
});

const corner = { x: 0, y: 0 };
const mostZoom = 5;
const zoomStep = 1.5;

/** Milliseconds. */
const flightTime = 450;

/** A trackpad's pinch comes as a wheel with Ctrl, in small steps that are hundredths of the zoom. A real wheel's are large. */
const wheelZoom = ({ deltaY, ctrlKey }: WheelEvent) =>
  Math.exp(ctrlKey ? -clamp(deltaY, -25, 25) / 100 : -deltaY / 500);

/** A board that fits is centred. One that does not can be dragged as far as its edges. */
const bounded = (offset: number, spare: number) => (spare >= 0 ? spare / 2 : clamp(offset, spare, 0));

export type Viewport = ReturnType<typeof useViewport>;

/** Fits a board into an element, where it can be zoomed and panned. There is no `camera` until the element has a size. */
export function useViewport(element: Readonly<Ref<HTMLElement | null>>, board: () => Size, movable: boolean) {
  const camera = shallowRef<Camera>();
  let size: Size = { width: 0, height: 0 };
  let zoom = 1;
  /** The part that is kept in view, whatever the element's size, until the user moves the board. */
  let framed: Rectangle | null = null;
  let flight: number | null = null;

  const middle = () => ({ x: size.width / 2, y: size.height / 2 });
  const scaleToFit = ({ width, height }: Size) => Math.min(size.width / width, size.height / height);
  const pointAt = (pixel: Pixel): Point => (camera.value ? toBoard(camera.value, pixel) : [0, 0]);

  /** Puts a point of the board at a pixel, as nearly as the board's edges allow. */
  function put([x, y]: Point, at: Pixel, wantedZoom = zoom): void {
    if (!size.width) return;
    zoom = clamp(wantedZoom, 1, mostZoom);
    const scale = zoom * scaleToFit(board());
    camera.value = {
      ...size,
      scale,
      x: bounded(at.x - x * scale, size.width - board().width * scale),
      y: bounded(at.y - y * scale, size.height - board().height * scale),
    };
  }

  const show = (part: Rectangle) =>
    put(
      [part.x + part.width / 2, part.y + part.height / 2],
      middle(),
      scaleToFit(part) / scaleToFit(board()),
    );

  function resize(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = element.value ?? {};
    if (!width || !height) return;
    size = { width, height };
    if (!framed) put(pointAt(middle()), middle());
    else if (flight === null) show(framed);
  }

  function unframe(): void {
    if (flight !== null) cancelAnimationFrame(flight);
    flight = framed = null;
  }

  /** Flies to a part of the board. With null, a board that is still on its last frame goes back to the whole. */
  function frame(part: Rectangle | null): void {
    const target = part ?? (framed && { ...corner, width: board().width, height: board().height });
    if (!target) return;
    unframe();
    framed = target;
    if (stillPreferred.matches || !camera.value) return resize();
    const [x, y] = pointAt(corner);
    const from = { x, y, width: size.width / camera.value.scale, height: size.height / camera.value.scale };
    const start = performance.now();
    const fly = () => {
      const gone = Math.min(1, (performance.now() - start) / flightTime);
      const eased = gone * gone * (3 - 2 * gone);
      const mix = (side: keyof Rectangle) => from[side] + (target[side] - from[side]) * eased;
      flight = gone < 1 ? requestAnimationFrame(fly) : null;
      show({ x: mix('x'), y: mix('y'), width: mix('width'), height: mix('height') });
    };
    fly();
  }

  function zoomBy(factor: number, about = middle()): void {
    unframe();
    put(pointAt(about), about, zoom * factor);
  }

  /** In pixels. */
  function panBy(x: number, y: number): void {
    unframe();
    if (camera.value) put([0, 0], { x: camera.value.x + x, y: camera.value.y + y });
  }

  /** Brings a point to the middle, unless it is well in view already. */
  function reveal(point: Point): void {
    if (!camera.value || framed || zoom === 1) return;
    const { x, y } = toPixel(camera.value, point);
    const inView = (offset: number, whole: number) => offset > whole * 0.15 && offset < whole * 0.85;
    if (!inView(x, size.width) || !inView(y, size.height)) put(point, middle());
  }

  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { x, y } = element.value?.getBoundingClientRect() ?? corner;
    return { x: clientX - x, y: clientY - y };
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    zoomBy(wheelZoom(event), pixelOf(event));
  }

  onMounted(resize);
  // A phone's prompt changes the board's size at most answers, and new canvases are slow to make.
  useResizeObserver(element, useNextFrame(resize));
  if (movable) useEventListener(element, 'wheel', onWheel, { passive: false });
  onScopeDispose(unframe);

  const zoomIn = () => zoomBy(zoomStep);
  const zoomOut = () => zoomBy(1 / zoomStep);
  const fit = () => zoomBy(1 / mostZoom);
  return { camera, frame, zoomBy, zoomIn, zoomOut, fit, panBy, reveal, pixelOf, pointAt };
}
