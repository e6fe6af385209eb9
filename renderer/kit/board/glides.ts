import type Konva from 'konva';

/** Where a piece is at one moment, measured from where it will end: in the board's units, and radians. */
export interface Pose {
  x: number;
  y: number;
  turn?: number;
}

export interface Traveller {
  /** Already drawn where it will end. */
  node: Konva.Node;
  /** Evenly spaced along the way. It turns about its node's origin. */
  poses: Pose[];
}

/** The animation is kept, because asking its canvas for it would have the page restyled there and then. */
interface Picture {
  canvas: HTMLCanvasElement;
  animation: Animation;
}

const systemSetting = matchMedia('(prefers-reduced-motion: reduce)');

/** By this screen's system, by the umpire for every screen, or while answers come too quickly for the show. */
export const stillPreferred = {
  get matches(): boolean {
    return systemSetting.matches || document.documentElement.matches('[data-still], [data-hurried]');
  },
};

/** The boards on this page that have a piece on its way. */
const busy = new Set<{ endAll(): void }>();

export function endEveryGlide(): void {
  for (const glides of busy) glides.endAll();
}

/**
 * Moves pieces across a board. Each travels as a small picture that the browser's compositor animates, so
 * the board is drawn only as a move begins and ends, and a glide never keeps a key waiting.
 */
export class Glides<Id> {
  private readonly moving = new Map<Id, { pictures: Picture[]; land(): void }>();

  constructor(private readonly layer: Konva.Layer) {}

  has(id: Id): boolean {
    return this.moving.has(id);
  }

  /** The caller hides the nodes while `has(id)`, and shows them again in `land`. */
  begin(id: Id, travellers: Traveller[], duration: number, land: () => void): void {
    this.end(id);
    const stage = this.layer.getStage();
    if (stillPreferred.matches || !stage?.width()) return;
    const scale = stage.scaleX();
    const pictures = travellers.map(({ node, poses }) => {
      const { x, y, width, height } = node.getClientRect();
      const box = {
        x: Math.floor(x) - 1,
        y: Math.floor(y) - 1,
        width: Math.ceil(width) + 3,
        height: Math.ceil(height) + 3,
      };
      const origin = node.absolutePosition();
      const canvas = node.toCanvas({ ...box, pixelRatio: devicePixelRatio });
      canvas.style.cssText = `position: absolute; pointer-events: none; left: ${box.x}px; top: ${box.y}px; width: ${box.width}px;
        transform-origin: ${origin.x - box.x}px ${origin.y - box.y}px`;
      stage.content.append(canvas);
      const frames = poses.map((pose) => ({
        transform: `translate(${pose.x * scale}px, ${pose.y * scale}px) rotate(${pose.turn ?? 0}rad)`,
      }));
      const picture = { canvas, animation: canvas.animate(frames, { duration, easing: 'ease-in-out' }) };
      picture.animation.onfinish = () => this.moving.get(id)?.pictures.includes(picture) && this.end(id);
      return picture;
    });
    this.moving.set(id, { pictures, land });
    busy.add(this);
  }

  endAll(): void {
    for (const id of [...this.moving.keys()]) this.end(id);
  }

  private end(id: Id): void {
    const glide = this.moving.get(id);
    if (!glide) return;
    this.moving.delete(id);
    if (this.moving.size === 0) busy.delete(this);
    glide.land();
    // The board is drawn at the next frame, and the picture must not go before that.
    requestAnimationFrame(() => glide.pictures.forEach(({ canvas }) => canvas.remove()));
    for (const { animation } of glide.pictures) animation.cancel();
  }
}
