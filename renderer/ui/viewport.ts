import Konva from 'konva';
import type { Point } from './paint';

const mostZoom = 5;

/** A Konva stage that fits a board into its element, and can be zoomed and dragged. */
export class Viewport {
  readonly stage: Konva.Stage;
  private zoom = 1;
  private readonly observer = new ResizeObserver(() => this.resize());

  /** `changed` is told whenever the board has been scaled or moved for the user. */
  constructor(
    private readonly element: HTMLDivElement,
    private readonly board: { width: number; height: number },
    movable: boolean,
    private readonly changed: () => void,
  ) {
    this.stage = new Konva.Stage({ container: element, draggable: movable, dragDistance: 5 });
    this.stage.dragBoundFunc((position) => this.bounded(position));
    this.observer.observe(element);
    if (!movable) return;
    this.stage.on('wheel', ({ evt }) => {
      evt.preventDefault();
      this.zoomBy(Math.exp(-evt.deltaY / 500), this.stage.getPointerPosition() ?? undefined);
    });
  }

  /** Where the pointer is, in the board's own units. */
  get pointer(): Point | null {
    const at = this.stage.getRelativePointerPosition();
    return at && [at.x, at.y];
  }

  fit(): void {
    this.zoom = 1;
    this.resize();
  }

  zoomBy(factor: number, about = { x: this.stage.width() / 2, y: this.stage.height() / 2 }): void {
    const { stage, board } = this;
    this.zoom = Math.min(mostZoom, Math.max(1, this.zoom * factor));
    const scale = this.zoom * Math.min(stage.width() / board.width, stage.height() / board.height);
    const grown = scale / stage.scaleX();
    const position = {
      x: about.x - (about.x - stage.x()) * grown,
      y: about.y - (about.y - stage.y()) * grown,
    };
    stage.scale({ x: scale, y: scale });
    stage.position(this.bounded(position));
    this.changed();
  }

  /** In pixels. */
  panBy(x: number, y: number): void {
    this.stage.position(this.bounded({ x: this.stage.x() + x, y: this.stage.y() + y }));
  }

  /** Brings a point to the middle, unless it is well in view already. */
  reveal([x, y]: Point): void {
    const { stage } = this;
    const at = stage.getTransform().point({ x, y });
    const inView = (offset: number, whole: number) => offset > whole * 0.15 && offset < whole * 0.85;
    if (this.zoom === 1 || (inView(at.x, stage.width()) && inView(at.y, stage.height()))) return;
    stage.position(
      this.bounded({ x: stage.width() / 2 - x * stage.scaleX(), y: stage.height() / 2 - y * stage.scaleY() }),
    );
    this.changed();
  }

  destroy(): void {
    this.observer.disconnect();
    this.stage.destroy();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    this.stage.size({ width, height });
    this.zoomBy(1);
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
