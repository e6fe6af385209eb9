import { beachAt, type Chart, depthAt, nearestExit } from '../../rules/chart/chart';
import { distance, nearestOf, type Point } from '../../rules/chart/geometry';
import { type Canvas, stroke, write } from '../../../../renderer/kit/board/brush';
import { paint, white } from '../model/look';
import { paintCartouche } from './ornaments';
import { nameplateOf } from './nameplates';

/** Lettering that would be wider than its room is written smaller. */
function sizeToFit(canvas: Canvas, lines: string[], size: number, room: number): number {
  canvas.font = `40px ${paint.display}`;
  return Math.min(size, ...lines.map((line) => (40 * room) / canvas.measureText(line).width));
}

export function paintNames(canvas: Canvas, chart: Chart): void {
  for (const island of chart.islands) {
    const { lines, size, box } = nameplateOf(chart, island);
    const fitted = sizeToFit(canvas, lines, size, box.width);
    for (const [i, line] of lines.entries())
      write(
        canvas,
        line,
        [box.x + box.width / 2, box.y + (i + 0.5) * size],
        fitted,
        paint.paper,
        paint.undergrowth,
      );
  }
}

/** The first place along the bottom or top edge, working from one side, where a caption covers least. */
function placeCaption(chart: Chart, length: number, from: 'left' | 'right', taken: Point[]): Point {
  const { width, height, starts } = chart;
  const shares = from === 'left' ? [0, 1, 0.25, 0.75, 0.5] : [1, 0, 0.75, 0.25, 0.5];
  const margin = Math.min(6, (width - length) / 2);
  const places = shares.flatMap((share) =>
    [height - 7, 8].map((y): Point => [margin + length / 2 + share * (width - length - 2 * margin), y]),
  );
  const clutter = ([x, y]: Point) =>
    [-0.5, -0.25, 0, 0.25, 0.5]
      .flatMap((share) => [-3, 3].map((down): Point => [x + share * length, y + down]))
      .map((at) => {
        const isTaken =
          distance(nearestExit(chart, at), at) < 18 || taken.some((other) => distance(other, at) < 24);
        if (isTaken || beachAt(chart, at) !== null || starts.some((mark) => distance(mark, at) < 6))
          return 10;
        return depthAt(chart, at) === 'deep' ? 0 : 1;
      })
      .reduce((sum: number, cost) => sum + cost, 0);
  return nearestOf(places, clutter) ?? [width / 2, height - 7];
}

export function paintLegend(canvas: Canvas, chart: Chart, units: number): void {
  const { name, width, unit } = chart;
  // The bar has three parts, and shows a sound launch's move where that is a handy size.
  const measure = nearestOf([6, 15, 30, 60, 150], (each) => Math.abs(Math.log(each / units / 29))) ?? 30;
  const length = measure / units;
  const [x, y] = placeCaption(chart, length, 'left', []);
  const bar = new Path2D(
    `M${x - length / 2} ${y}v1.2h${length}v-1.2m${-length / 3} 0v1.2m${-length / 3} 0v-1.2`,
  );
  stroke(canvas, bar, white(0.6), 0.35);
  write(canvas, `${measure} ${unit}`, [x, y - 3], 3.6, white(0.65));

  const room = Math.min(name.length * 2.6 + 12, 80, width * 0.9);
  const title = placeCaption(chart, room, 'right', [[x, y]]);
  paintCartouche(canvas, title, room);
  write(canvas, name, [title[0], title[1] - 0.2], sizeToFit(canvas, [name], 5, room - 9), paint.sepia);
}
