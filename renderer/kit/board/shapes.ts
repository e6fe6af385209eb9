import Konva from 'konva';
import { type Box, boxAround } from './labels';
import { house } from './paint';

const paths = new Map<string, Path2D>();

/** Like Konva.Path, which would parse and measure its data again for every token. */
export function outline(data: string, bounds: Box, config: Konva.ShapeConfig): Konva.Shape {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  const { fill, stroke, strokeWidth } = config;
  const shape = new Konva.Shape({
    ...config,
    perfectDrawEnabled: false,
    sceneFunc({ _context: canvas }) {
      Object.assign(canvas, {
        fillStyle: fill,
        strokeStyle: stroke,
        lineWidth: strokeWidth,
        lineJoin: 'round',
      });
      if (fill) canvas.fill(path);
      if (stroke) canvas.stroke(path);
    },
  });
  shape.getSelfRect = () => bounds;
  return shape;
}

/** A game icon, centred on the origin. */
export const icon = (data: string, size: number, fill: string): Konva.Shape =>
  outline(data, boxAround([256, 256], 512), {
    fill,
    x: -size / 2,
    y: -size / 2,
    scaleX: size / 512,
    scaleY: size / 512,
  });

/** Browsers round small font sizes, so it is written large and scaled down. */
export function lettering(text: string, size: number, fill: string): Konva.Text {
  const scale = size / 40;
  return new Konva.Text({
    text,
    fill,
    fontFamily: house.font,
    fontStyle: '700',
    fontSize: 40,
    scaleX: scale,
    scaleY: scale,
  });
}

/** Words on a plate, with its top left corner at the origin. `spare` leaves room after them, in letter heights. */
export function plate(text: string, fill: string, size: number, spare = 0): Konva.Group {
  const words = lettering(text, size, house.ink).position({ x: size * 0.35, y: size * 0.16 });
  const box = { width: words.width() * words.scaleX() + size * (0.7 + spare), height: size * 1.3 };
  const edge = { stroke: house.ink, strokeWidth: size * 0.07, perfectDrawEnabled: false };
  return new Konva.Group(box).add(new Konva.Rect({ ...box, ...edge, cornerRadius: size * 0.4, fill }), words);
}
