import type { Point } from '../../rules/chart/geometry';
import { type Canvas, disc, fill, oblong, stroke, write } from '../../../../renderer/kit/board/brush';
import { paint } from '../model/look';

/** It is dimmed, because launches sail over it. */
export function paintRose(canvas: Canvas, [x, y]: Point, radius: number): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(radius / 24, radius / 24);
  const [light, dark] = ['#cdb578', '#2a5c72'];
  fill(canvas, disc([0, 0], 15.5), 'rgb(4 26 42 / 0.45)');
  for (const ring of [15.5, 13.4, 7.5]) stroke(canvas, disc([0, 0], ring), light, 0.28);
  canvas.lineCap = 'butt';
  const degree = (Math.PI * 14.45) / 32;
  stroke(canvas, disc([0, 0], 14.45), 'rgb(205 181 120 / 0.6)', 1, [degree, degree]);
  write(canvas, 'N', [0, -21.6], 5, light);
  for (const [points, first, length, width] of [
    [8, 1 / 16, 10.5, 1.2],
    [4, 1 / 8, 13.4, 2],
    [4, 0, 19, 2.8],
  ] as const)
    for (let point = 0; point < points; point++) {
      canvas.save();
      canvas.rotate(2 * Math.PI * (first + point / points));
      fill(canvas, new Path2D(`M0 0L${-width} ${-width}L0 ${-length}Z`), light);
      fill(canvas, new Path2D(`M0 0L${width} ${-width}L0 ${-length}Z`), dark);
      stroke(canvas, new Path2D(`M0 0L${width} ${-width}L0 ${-length}`), light, 0.2);
      canvas.restore();
    }
  fill(canvas, disc([0, 0], 1.2), '#b5482f');
  canvas.restore();
}

/** A scroll with rolled ends, for the lagoon's name. */
export function paintCartouche(canvas: Canvas, [x, y]: Point, length: number): void {
  const half = length / 2 - 2;
  const sheet = new Path2D(`M${-half} -3.7Q0 -5.4 ${half} -3.7V3.7Q0 2.6 ${-half} 3.7Z`);
  canvas.save();
  canvas.translate(x, y + 0.8);
  fill(canvas, sheet, 'rgb(0 0 0 / 0.35)');
  canvas.translate(0, -0.8);
  fill(canvas, sheet, paint.parchment);
  stroke(canvas, sheet, paint.sepia, 0.3);
  for (const end of [-half, half]) {
    const roll = oblong({ x: end - 1.3, y: -4.6, width: 2.6, height: 9 }, 1.1);
    fill(canvas, roll, paint.wetSand);
    stroke(canvas, roll, paint.sepia, 0.3);
    stroke(canvas, new Path2D(`M${end - 0.4} -3.6v7`), paint.parchment, 0.5);
  }
  canvas.restore();
}

/** The graduated border of a chart. */
export function paintFrame(canvas: Canvas, { width, height }: { width: number; height: number }): void {
  const inset = (by: number) => new Path2D(`M${by} ${by}H${width - by}V${height - by}H${by}Z`);
  canvas.save();
  canvas.lineCap = 'butt';
  canvas.lineJoin = 'miter';
  stroke(canvas, inset(0.8), paint.sepia, 1.6);
  stroke(canvas, inset(0.8), paint.wetSand, 0.8, [10, 10]);
  stroke(canvas, inset(1.6), paint.wetSand, 0.25);
  canvas.restore();
}
