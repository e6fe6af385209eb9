import anchor from 'game-icon:anchor';
import { type Chart, exitRadius, exitsOf } from '../../rules/chart/chart';
import { contains, distance, distanceToOutline, type Point } from '../../rules/chart/geometry';
import { idolStone } from '../../rules/turn/temple';
import { type Canvas, disc, fill, picture, stroke, write } from '../../../../renderer/kit/board/brush';
import { paint, white } from '../model/look';
import { clamp } from './scale';

/** Five terraces, a stair and a lit shrine, standing on `foot`. */
function paintPyramid(canvas: Canvas, foot: Point, size: number): void {
  const block = (shape: string, stone: string) => {
    fill(canvas, new Path2D(shape), stone);
    stroke(canvas, new Path2D(shape), paint.sepia, 0.3);
  };
  canvas.save();
  canvas.translate(...foot);
  canvas.scale(size / 24, size / 24);
  const glow = canvas.createRadialGradient(0, -9, 2, 0, -9, 17);
  glow.addColorStop(0, 'rgb(255 220 120 / 0.75)');
  glow.addColorStop(1, 'rgb(255 220 120 / 0)');
  fill(canvas, disc([0, -9], 17), glow);
  fill(canvas, new Path2D('M-13 1L-11 3H16L13 -4L5 -13Z'), 'rgb(8 30 18 / 0.55)');
  for (let tier = 0; tier < 5; tier++) {
    const [half, y] = [13 - tier * 1.95, 1.5 - tier * 3.1];
    block(`M${-half} ${y}l.8 -3.1H${half - 0.8}l.8 3.1Z`, '#e3cd96');
    block(`M0 ${y}v-3.1H${half - 0.8}l.8 3.1Z`, '#ae9260');
    stroke(canvas, new Path2D(`M${1.6 - half} ${y - 1.4}H${half - 1.4}`), '#7b6238', 0.55, [0.3, 1.5]);
  }
  block('M-3.4 2.3L-1.7 -14H1.7L3.4 2.3Z', '#f6e7bb');
  for (let y = 1; y > -14; y -= 1.3)
    stroke(canvas, new Path2D(`M${-2.9 - y / 10} ${y}H${2.9 + y / 10}`), '#8d7443', 0.25);
  block('M-3.6 -14v-4.2h7.2v4.2Z', '#e3cd96');
  block('M-4.5 -18.2l1 -1.7h2v-1.3h3v1.3h2l1 1.7Z', '#b5482f');
  block('M-1.3 -14v-2.2q1.3 -1.8 2.6 0v2.2Z', '#ffc83d');
  stroke(
    canvas,
    new Path2D('M-9 -4.8q-1 2 0 3t-.6 3M-6.4 -8q.8 1.4 0 3M7.4 -7.8q1 2 .2 3.4M10.6 -1.8q-.6 1.4 .3 3'),
    paint.jungle[2],
    0.8,
  );
  canvas.restore();
}

export function paintTemple(canvas: Canvas, { stones, centre, outline }: Chart['temple']): void {
  const gaps = stones.flatMap((a, i) => stones.slice(i + 1).map((b) => distance(a, b)));
  const radius = clamp(Math.min(...gaps) * 0.44, 1.6, 3.1);
  const way = new Path2D();
  for (const [x, y] of stones) way.lineTo(x, y);
  stroke(canvas, way, '#2b2a18', radius * 1.3);
  stroke(canvas, way, '#b79c66', radius);

  const size = Math.min(30, distanceToOutline(outline, centre) * 1.14);
  if (size > 1 && contains(outline, centre)) paintPyramid(canvas, centre, size);

  for (const [i, [x, y]] of stones.entries()) {
    const holdsIdol = i + 1 === idolStone;
    fill(canvas, disc([x + 0.2, y + 0.6], radius + 0.1), 'rgb(0 0 0 / 0.4)');
    fill(canvas, disc([x, y], radius), holdsIdol ? paint.brass : paint.stone);
    stroke(canvas, disc([x, y], radius), paint.sepia, 0.3);
    if (holdsIdol) stroke(canvas, disc([x, y], radius + 0.7), paint.brass, 0.5, [0.1, 1]);
    write(canvas, String(i + 1), [x, y + 0.1], radius * 1.35, paint.sepia);
  }
}

function paintExit(canvas: Canvas, { width, height }: Chart, exit: Point, units: number): void {
  const radius = exitRadius / units;
  fill(canvas, disc(exit, radius), 'rgb(255 225 150 / 0.22)');
  stroke(canvas, disc(exit, radius), paint.brass, 0.8, [2.2, 2]);
  // The word goes beside a circle that is too small to hold it.
  const drop = radius > 6 ? 0 : (radius + 4) * (exit[1] < height / 2 ? 1 : -1);
  const at: Point = [clamp(exit[0], 8, width - 8), clamp(exit[1] + drop, 4, height - 4)];
  write(canvas, 'EXIT', at, radius > 6 ? Math.min(5.8, radius * 0.72) : 4.4, paint.brass, paint.deep[1]);
}

export function paintMarks(canvas: Canvas, chart: Chart, units: number): void {
  for (const exit of exitsOf(chart)) paintExit(canvas, chart, exit, units);
  for (const mark of chart.starts) picture(canvas, anchor, mark, 4.5, white(0.3));
}
