import Konva from 'konva';

const paths = new Map<string, Path2D>();

/** Like Konva.Path, which would parse and measure its data again for every token. */
export function outline(data: string, config: Konva.ShapeConfig): Konva.Shape {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  const { fill, stroke, strokeWidth } = config;
  return new Konva.Shape({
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
}

/** A game icon, centred on the origin. */
export const icon = (data: string, size: number, fill: string): Konva.Shape =>
  outline(data, { fill, x: -size / 2, y: -size / 2, scaleX: size / 512, scaleY: size / 512 });
