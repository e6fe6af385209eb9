import type Konva from 'konva';
import type { Canvas } from './brush';
import { type Box, boxAround } from './labels';
import { palette, type Point } from './paint';

/** The attributes that put a node at a point, at so many times its size. */
export const placed = ([x, y]: Point, scale = 1) => ({ x, y, scaleX: scale, scaleY: scale });

/** Without this, Konva draws a translucent shape that has an edge on a spare canvas as large as the stage. */
export const unbuffered = { perfectDrawEnabled: false };

/** The config of a `VShape` that is drawn with the browser's own canvas API. */
export const drawn = (draw: (canvas: Canvas) => void): Konva.ShapeConfig => ({
  ...unbuffered,
  sceneFunc: ({ _context }) => draw(_context),
});

const paths = new Map<string, Path2D>();

/** The config of a `VShape` for an SVG path. Konva's own Path would parse and measure it again for every token. */
export function outline(data: string, bounds: Box, config: Konva.ShapeConfig): Konva.ShapeConfig {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  const { fill, stroke, strokeWidth } = config;
  const shape = drawn((canvas) => {
    Object.assign(canvas, {
      fillStyle: fill,
      strokeStyle: stroke,
      lineWidth: strokeWidth,
      lineJoin: 'round',
    });
    if (fill) canvas.fill(path);
    if (stroke) canvas.stroke(path);
  });
  return { ...config, ...shape, selfRectFunc: () => bounds };
}

/** The config of a `VShape` for a game icon, centred on a point. */
export const icon = (data: string, size: number, fill: string, [x, y]: Point = [0, 0]) =>
  outline(data, boxAround([256, 256], 512), { fill, ...placed([x - size / 2, y - size / 2], size / 512) });

/** Browsers round small font sizes, so text is set at this size and scaled down. */
const fontSize = 40;

/** The config of a `VText`, with its top left corner at a point. */
export const lettering = (text: string, size: number, fill: string, at: Point, weight = '700') => ({
  ...placed(at, size / fontSize),
  fill,
  fontFamily: palette.font,
  fontStyle: weight,
  fontSize,
  text,
});

const ruler = document.createElement('canvas').getContext('2d');

export function textWidth(text: string, size: number, weight = '700'): number {
  if (!ruler) return 0;
  ruler.font = `${weight} ${fontSize}px ${palette.font}`;
  return (ruler.measureText(text).width * size) / fontSize;
}

/** The size of a `TextPlate`. `spare` is its room for icons, in letter heights. */
export const plateSize = (text: string, size: number, spare = 0) => ({
  width: textWidth(text, size) + size * (0.7 + spare),
  height: size * 1.3,
});
