import { useDevicePixelRatio } from '@vueuse/core';
import Konva from 'konva';
import { watch } from 'vue';
import { stillPreferred } from './glides';
import type { Point } from './paint';

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How a board lies in its element: the pixel of its corner, the pixels to its unit, and the element's size. */
export interface Lens extends Rectangle {
  scale: number;
}

export const toBoard = (lens: Lens, { x, y }: Konva.Vector2d): Point => [
  (x - lens.x) / lens.scale,
  (y - lens.y) / lens.scale,
];

const mostZoom = 5;

/** Milliseconds. */
const flightTime = 450;

/** A trackpad's pinch comes as a wheel with Ctrl, in small steps that are hundredths of the zoom. A real wheel's are large. */
const wheelZoom = ({ deltaY, ctrlKey }: WheelEvent) =>
  Math.exp(ctrlKey ? -Math.max(-25, Math.min(25, deltaY)) / 100 : -deltaY / 500);

/** A Konva stage that fits a board into its element, and can be zoomed, panned and held on a frame. */
export class Viewport {
  readonly stage: Konva.Stage;
  private zoom = 1;
  /** What is kept in view, whatever the element's size, until the user moves the board. */
  private held: Rectangle | null = null;
  private flight: number | null = null;
  private readonly stopWatching: () => void;
  private readonly observer = new ResizeObserver(() => this.resize());

  /** `changed` is told whenever the board has been scaled or moved for the user. */
  constructor(
    private readonly element: HTMLDivElement,
    private readonly board: { width: number; height: number },
    movable: boolean,
    private readonly changed: () => void,
  ) {
    // The canvases follow the element's size a frame late, and must not widen the page meanwhile.
    element.style.overflow = 'hidden';
    this.stage = new Konva.Stage({ container: element });
    const density = useDevicePixelRatio();
    const unwatch = watch(density.pixelRatio, () => this.resize());
    this.stopWatching = () => [unwatch, density.stop].forEach((stop) => stop());
    this.observer.observe(element);
    if (!movable) return;
    this.stage.on('wheel', ({ evt }) => {
      evt.preventDefault();
      this.zoomBy(wheelZoom(evt), this.stage.getPointerPosition() ?? undefined);
    });
  }

  /** Where the pointer is, in the board's own units. */
  get pointer(): Point | null {
    const at = this.stage.getRelativePointerPosition();
    return at && [at.x, at.y];
  }

  get lens(): Lens {
    return { ...this.stage.position(), ...this.stage.size(), scale: this.stage.scaleX() };
  }

  fit(): void {
    this.letGo();
    this.zoom = 1;
    this.resize();
  }

  /** Shows a part of the board. With null, a board that is still on its last frame goes back to the whole. */
  frame(part: Rectangle | null): void {
    const target = part ?? (this.held && { x: 0, y: 0, width: this.board.width, height: this.board.height });
    if (!target) return;
    this.letGo();
    this.held = target;
    if (stillPreferred.matches || !this.stage.width()) return this.resize();
    const { lens } = this;
    const [x, y] = toBoard(lens, { x: 0, y: 0 });
    const from = { x, y, width: lens.width / lens.scale, height: lens.height / lens.scale };
    const start = performance.now();
    const fly = () => {
      const gone = Math.min(1, (performance.now() - start) / flightTime);
      const eased = gone * gone * (3 - 2 * gone);
      const mix = (side: keyof Rectangle) => from[side] + (target[side] - from[side]) * eased;
      this.flight = gone < 1 ? requestAnimationFrame(fly) : null;
      this.show({ x: mix('x'), y: mix('y'), width: mix('width'), height: mix('height') });
    };
    fly();
  }

  zoomBy(factor: number, about?: Konva.Vector2d): void {
    this.letGo();
    this.scaleBy(factor, about);
  }

  /** In pixels. */
  panBy(x: number, y: number): void {
    this.letGo();
    this.stage.position(this.bounded({ x: this.stage.x() + x, y: this.stage.y() + y }));
    this.changed();
  }

  /** Brings a point to the middle, unless it is well in view already. */
  reveal([x, y]: Point): void {
    const { stage } = this;
    const at = stage.getTransform().point({ x, y });
    const inView = (offset: number, whole: number) => offset > whole * 0.15 && offset < whole * 0.85;
    if (this.held || this.zoom === 1 || (inView(at.x, stage.width()) && inView(at.y, stage.height()))) return;
    stage.position(
      this.bounded({ x: stage.width() / 2 - x * stage.scaleX(), y: stage.height() / 2 - y * stage.scaleY() }),
    );
    this.changed();
  }

  destroy(): void {
    this.letGo();
    this.stopWatching();
    this.observer.disconnect();
    this.stage.destroy();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    this.stage.size({ width, height });
    this.sharpen();
    if (!this.held) this.scaleBy(1);
    else if (this.flight === null) this.show(this.held);
  }

  /** Konva reads the pixel ratio once, as it loads, but a window can move to another display. */
  private sharpen(): void {
    Konva.pixelRatio = devicePixelRatio;
    for (const layer of this.stage.getLayers()) {
      if (layer.getCanvas().getPixelRatio() === devicePixelRatio) continue;
      layer.getCanvas().setPixelRatio(devicePixelRatio);
      layer.draw();
    }
  }

  private letGo(): void {
    if (this.flight !== null) cancelAnimationFrame(this.flight);
    this.flight = this.held = null;
  }

  private scaleToFit({ width, height }: { width: number; height: number }): number {
    return Math.min(this.stage.width() / width, this.stage.height() / height);
  }

  private show(part: Rectangle): void {
    const { stage } = this;
    const whole = this.scaleToFit(this.board);
    this.zoom = Math.min(mostZoom, Math.max(1, this.scaleToFit(part) / whole));
    const scale = this.zoom * whole;
    stage.scale({ x: scale, y: scale });
    stage.position(
      this.bounded({
        x: stage.width() / 2 - (part.x + part.width / 2) * scale,
        y: stage.height() / 2 - (part.y + part.height / 2) * scale,
      }),
    );
    this.changed();
  }

  private scaleBy(factor: number, about = { x: this.stage.width() / 2, y: this.stage.height() / 2 }): void {
    const { stage } = this;
    this.zoom = Math.min(mostZoom, Math.max(1, this.zoom * factor));
    const scale = this.zoom * this.scaleToFit(this.board);
    const grown = scale / stage.scaleX();
    const position = {
      x: about.x - (about.x - stage.x()) * grown,
      y: about.y - (about.y - stage.y()) * grown,
    };
    stage.scale({ x: scale, y: scale });
    stage.position(this.bounded(position));
    this.changed();
  }

  /** A board that fits is centred. One that does not can be dragged as far as its edges. */
  private bounded({ x, y }: Konva.Vector2d): Konva.Vector2d {
    const { stage, board } = this;
    const hold = (offset: number, spare: number) =>
      spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, offset));
    return {
      x: hold(x, stage.width() - board.width * stage.scaleX()),
      y: hold(y, stage.height() - board.height * stage.scaleY()),
    };
  }
}
