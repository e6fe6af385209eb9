import anchor from 'game-icon:anchor';
import pyramid from 'game-icon:mayan-pyramid';
import { type Chart, exitRadius } from '../../../rules/bog-a-ten/chart/chart';
import { contains, distance, distanceToOutline, type Point } from '../../../rules/bog-a-ten/chart/geometry';
import { idolStone } from '../../../rules/bog-a-ten/temple';
import { type Canvas, disc, fill, picture, stroke, write } from '../../ui/brush';
import { paint, white } from '../look';
import { clamp } from './scale';

export function paintTemple(canvas: Canvas, { stones, centre, outline }: Chart['temple']): void {
  const gaps = stones.flatMap((a, i) => stones.slice(i + 1).map((b) => distance(a, b)));
  const radius = clamp(Math.min(...gaps) * 0.44, 1.6, 3.1);
  const way = new Path2D();
  for (const [x, y] of stones) way.lineTo(x, y);
  stroke(canvas, way, '#a98f5c', radius * 0.84);

  const size = Math.min(30, distanceToOutline(outline, centre) * 1.14);
  if (size > 1 && contains(outline, centre))
    picture(canvas, pyramid, [centre[0], centre[1] - size * 0.36], size, '#e6d3a0', '#3b3222');

  for (const [i, [x, y]] of stones.entries()) {
    const holdsIdol = i + 1 === idolStone;
    fill(canvas, disc([x + 0.2, y + 0.6], radius + 0.1), 'rgb(0 0 0 / 0.4)');
    fill(canvas, disc([x, y], radius), holdsIdol ? paint.brass : paint.stone);
    stroke(canvas, disc([x, y], radius), paint.rock, 0.3);
    write(canvas, String(i + 1), [x, y + 0.1], radius * 1.3, paint.rock);
  }
}

export function paintMarks(canvas: Canvas, { exit, starts, width, height }: Chart, units: number): void {
  const radius = exitRadius / units;
  fill(canvas, disc(exit, radius), 'rgb(255 225 150 / 0.22)');
  stroke(canvas, disc(exit, radius), paint.brass, 0.8, [2.2, 2]);
  // The word goes beside a circle that is too small to hold it.
  const drop = radius > 6 ? 0 : (radius + 4) * (exit[1] < height / 2 ? 1 : -1);
  const at: Point = [clamp(exit[0], 8, width - 8), clamp(exit[1] + drop, 4, height - 4)];
  write(canvas, 'EXIT', at, radius > 6 ? Math.min(5.8, radius * 0.72) : 4.4, paint.brass, paint.deep[1]);

  for (const mark of starts) picture(canvas, anchor, mark, 4.5, white(0.3));
}
