import type { Team } from '../../rules/teams/team';
import { type Canvas, disc, fill, oblong, stroke } from '../../../../renderer/kit/board/brush';
import { boxAround } from '../../../../renderer/kit/board/labels';
import type { Point } from '../../../../renderer/kit/board/paint';
import { briefTeamName } from '../model/short-names';
import { writeSign } from './fonts';
import { benchSeat, boxSeat, centre } from './oval';

export const infieldPaint = '#17142a';
const boxMiddle: Point = [centre[0], boxSeat(0, 0)[1]];
export const penaltyBox = boxAround(boxMiddle, 17.2, 3.8);

/** The flames that stream behind a wheel of radius 3 at the origin. */
const flames =
  'M0 -3.5C-3 -3.9 -4.6 -2.9 -8 -4.2C-7.2 -2.9 -6.2 -2.4 -5.2 -2.1C-7.4 -1.3 -9 -1.5 -11.6 -1.9C-10 -.2 -8.2 .3 -6.4 .4C-7.4 1.2 -8.6 1.5 -10 1.6C-8 2.7 -6.2 2.5 -4.8 2.2C-5.1 2.8 -5.6 3.2 -6.4 3.6C-4 4 -2 3.5 0 3.5Z';

function paintCrest(canvas: Canvas): void {
  const [x, y] = centre;
  canvas.save();
  canvas.translate(x + 3.4, y - 6.2);
  fill(canvas, new Path2D(flames), '#70203f');
  canvas.save();
  canvas.scale(0.7, 0.68);
  fill(canvas, new Path2D(flames), '#96562c');
  canvas.restore();
  fill(canvas, disc([0, 0], 3.6), infieldPaint);
  stroke(canvas, disc([0, 0], 2.75), '#867a6b', 1.1);
  writeSign(canvas, '8', [-0.1, 0], 4.2, '#867a6b', { face: 'racing' });
  canvas.restore();
  writeSign(canvas, 'HELL ON', [x, y - 0.4], 3, '#8c3357', { face: 'racing' });
  writeSign(canvas, 'EIGHT WHEELS', [x, y + 2.5], 3.3, '#867a6b', { face: 'racing' });
}

export function paintBox(canvas: Canvas): void {
  const box = oblong(penaltyBox, 0.4);
  fill(canvas, box, '#0a0912');
  canvas.lineCap = 'butt';
  stroke(canvas, box, '#8d7a35', 0.28, [0.7, 0.5]);
  canvas.lineCap = 'round';
  writeSign(canvas, 'PENALTY BOX', [boxMiddle[0], boxMiddle[1] + 3], 1.5, '#77719f');
}

/** The home bench is round at the ends and the visitors' square, as their skaters are. */
function paintBench(canvas: Canvas, { colour }: Team, name: string, seat: number, hasBench: boolean): void {
  const [[a, y], [b]] = [benchSeat(seat, 0), benchSeat(seat, 7)];
  const [left, width] = [Math.min(a, b) - 1.2, Math.abs(a - b) + 2.4];
  const bench = oblong({ x: left, y: y - 1.2, width, height: 2.4 }, seat === 0 ? 1.2 : 0);
  canvas.globalAlpha = 0.16;
  if (hasBench) fill(canvas, bench, colour);
  canvas.globalAlpha = 0.7;
  if (hasBench) stroke(canvas, bench, colour, 0.14);
  writeSign(canvas, name.toUpperCase(), [left + width / 2, y - 2.9], 2.7, colour, {
    face: 'racing',
    room: width,
  });
  canvas.globalAlpha = 1;
}

export function paintInfield(canvas: Canvas, teams: readonly Team[], hasBenches: boolean): void {
  paintCrest(canvas);
  for (const [seat, team] of teams.entries())
    paintBench(canvas, team, briefTeamName(teams, seat), seat, hasBenches);
}
