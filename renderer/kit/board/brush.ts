import { palette, type Point } from './paint';
import type { Rectangle, Size } from './viewport';

export type Canvas = CanvasRenderingContext2D;

/** An outline with its corners eased. */
export function curve(outline: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [i, [x, y]] of [...outline, ...outline.slice(0, 1)].entries()) {
    const [nextX, nextY] = outline[(i + 1) % outline.length] ?? [x, y];
    if (i === 0) path.moveTo((x + nextX) / 2, (y + nextY) / 2);
    else path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
  path.closePath();
  return path;
}

export function disc([x, y]: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function oblong({ x, y, width, height }: Rectangle, cornerRadius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, cornerRadius);
  return path;
}

export function fill(canvas: Canvas, path: Path2D, style: string | CanvasGradient): void {
  canvas.fillStyle = style;
  canvas.fill(path);
}

export function stroke(
  canvas: Canvas,
  path: Path2D,
  style: string,
  width: number,
  dash: number[] = [],
): void {
  canvas.strokeStyle = style;
  canvas.lineWidth = width;
  canvas.setLineDash(dash);
  canvas.stroke(path);
  canvas.setLineDash([]);
}

export function picture(
  canvas: Canvas,
  icon: string,
  [x, y]: Point,
  size: number,
  style: string,
  edge?: string,
): void {
  const path = new Path2D(icon);
  canvas.save();
  canvas.translate(x - size / 2, y - size / 2);
  canvas.scale(size / 512, size / 512);
  if (edge) stroke(canvas, path, edge, 450 / size);
  fill(canvas, path, style);
  canvas.restore();
}

export function write(
  canvas: Canvas,
  text: string,
  [x, y]: Point,
  size: number,
  style: string,
  halo?: string,
): void {
  // Browsers round small font sizes, so it is written large and scaled down.
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(size / 40, size / 40);
  canvas.font = `40px ${palette.display}`;
  canvas.textAlign = 'center';
  canvas.textBaseline = 'middle';
  if (halo) {
    canvas.strokeStyle = halo;
    canvas.lineWidth = 9;
    canvas.strokeText(text, 0, 0);
  }
  canvas.fillStyle = style;
  canvas.fillText(text, 0, 0);
  canvas.restore();
}

/** A canvas of a board's size, on which one unit is so many pixels. */
export function painted(size: Size, scale: number, draw: (canvas: Canvas) => void): HTMLCanvasElement {
  const image = document.createElement('canvas');
  image.width = Math.ceil(size.width * scale);
  image.height = Math.ceil(size.height * scale);
  const canvas = image.getContext('2d', { alpha: false });
  if (!canvas) return image;
  canvas.scale(image.width / size.width, image.height / size.height);
  canvas.lineJoin = canvas.lineCap = 'round';
  draw(canvas);
  return image;
}
