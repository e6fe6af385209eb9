import palm from 'game-icon:palm-tree';
import type { Random } from '../../../../engine/random';
import type { Chart, Island } from '../../rules/chart/chart';
import { contains, distance, type Point } from '../../rules/chart/geometry';
import { type Canvas, disc, fill, picture, stroke } from '../../../../renderer/kit/board/brush';
import { paint } from '../model/look';
import { coastOf, scatter, thinned } from './coast';
import { along } from './layout';
import { clamp } from './scale';

/** Something that is painted once, in a square from -1 to 1, and then stamped wherever it grows. */
function stamp(pixels: number, draw: (canvas: Canvas) => void): HTMLCanvasElement {
  const image = document.createElement('canvas');
  image.width = image.height = clamp(Math.ceil(pixels), 4, 256);
  const canvas = image.getContext('2d');
  if (!canvas) return image;
  canvas.setTransform(image.width / 2, 0, 0, image.width / 2, image.width / 2, image.width / 2);
  draw(canvas);
  return image;
}

const crown = (leaf: string) => (canvas: Canvas) => {
  const lobes = [0, 1, 2, 3, 4, 5].map((lobe) => along([-0.05, -0.1], lobe * 1.05, 0.46));
  for (const [x, y] of lobes) fill(canvas, disc([x + 0.1, y + 0.2], 0.38), '#0f3b26');
  for (const lobe of [...lobes, along([0, 0], 0, 0)]) fill(canvas, disc(lobe, 0.35), leaf);
  for (const [x, y] of lobes.slice(3))
    fill(canvas, disc([x * 0.8 - 0.05, y * 0.7], 0.22), 'rgb(225 255 150 / 0.2)');
};

function fern(canvas: Canvas): void {
  const frond = new Path2D('M0 0Q.45 -.34 .95 .08Q.45 .02 0 0Z');
  for (let i = 0; i < 8; i++) {
    canvas.rotate(Math.PI / 4);
    stroke(canvas, frond, '#0f3b26', 0.1);
    fill(canvas, frond, i % 2 ? '#9bd062' : '#74b84f');
  }
}

export function paintJungles(canvas: Canvas, chart: Chart, random: Random): void {
  const pixels = 5 * canvas.getTransform().a;
  const crowns = paint.jungle.map((leaf) => stamp(pixels, crown(leaf)));
  const ferns = stamp(pixels, fern);
  const palms = stamp(pixels * 1.8, (sheet) => {
    sheet.scale(1 / 4.5, 1 / 4.5);
    picture(sheet, palm, [0, 0], 8, '#a3d86a', '#123d27');
  });
  const plant = (image: HTMLCanvasElement | undefined, [x, y]: Point, size: number) =>
    image && canvas.drawImage(image, x - size, y - size, 2 * size, 2 * size);

  for (const island of [...chart.islands, chart.temple]) {
    const { outline, centre } = island;
    paintCliffs(canvas, coastOf(outline));
    const fringe = thinned(outline, 1.6);
    const radius = Math.max(1, ...fringe.map((corner) => distance(corner, centre)));
    for (const bush of fringe) plant(crowns[0], bush, random.between(1, 1.5));
    for (const at of scatter(chart, outline, 0.24, random)) {
      const height = 1 - distance(at, centre) / radius;
      // The sun is in the north-west.
      const sunlit = (centre[0] - at[0] + centre[1] - at[1]) / radius;
      const tone = Math.floor(height * 2.6 + sunlit * 0.8 + random.between(0, 1.6));
      plant(random.below(11) ? crowns[clamp(tone, 0, 3)] : ferns, at, random.between(1.5, 2.1 + height));
    }
    for (const bloom of scatter(chart, outline, 0.014, random))
      fill(canvas, disc(bloom, 0.36), random.pick(['#ff8a6b', '#ffd66b']));
    if (island === chart.temple) continue;

    paintPeak(canvas, island, chart.islands.indexOf(island) % 3 === 0, random);
    const planted: Point[] = [];
    for (const [x, y] of random.shuffled(fringe)) {
      if (y > centre[1] + 2 || planted.some((other) => distance(other, [x, y]) < 12)) continue;
      planted.push([x, y]);
      plant(palms, [x, y - 1.5], random.between(3.2, 4.3));
    }
  }
}

function paintCliffs(canvas: Canvas, edge: Path2D): void {
  canvas.save();
  canvas.translate(0.5, 1.7);
  stroke(canvas, edge, 'rgb(110 80 30 / 0.3)', 2.2);
  canvas.translate(-0.3, -0.5);
  stroke(canvas, edge, '#7a5a3c', 1.5);
  canvas.restore();
  fill(canvas, edge, paint.undergrowth);
}

/** A crag or a volcano, to one side of where the crews stand. */
function paintPeak(
  canvas: Canvas,
  { outline, centre: [x, y] }: Island,
  smokes: boolean,
  random: Random,
): void {
  const foot = random
    .shuffled([-12, 12])
    .map((aside): Point => [x + aside, y - 1])
    .find(([at, level]) => [-4, 4].every((reach) => contains(outline, [at + reach, level])));
  if (!foot) return;
  const [whole, shaded] = smokes
    ? ['M-7 1Q-3 -3 -1.7 -8H1.7Q3 -3 7 1Q0 3.4 -7 1Z', 'M.4 -8H1.7Q3 -3 7 1Q4 2 1 2.2L1.8 -2L.4 -4Z']
    : [
        'M-7 1L-4 -5L-2.6 -3.6L0 -9.5L3 -4L4.2 -5.2L7 1Q0 3.2 -7 1Z',
        'M0 -9.5L3 -4L4.2 -5.2L7 1L0 2.1L1.2 -2L-.4 -5Z',
      ];
  canvas.save();
  canvas.translate(...foot);
  stroke(canvas, new Path2D(whole), '#22301f', 0.7);
  fill(canvas, new Path2D(whole), '#a08a70');
  fill(canvas, new Path2D(shaded), paint.rock);
  if (smokes) {
    stroke(canvas, new Path2D('M-1.3 -8H1.3M-.5 -8l-.5 2.4l.4 1.4'), '#ff8a3c', 0.8);
    for (const puff of [1, 2, 3])
      fill(
        canvas,
        disc([puff * puff * 0.45, -8.2 - puff * 1.7], 0.6 + puff * 0.45),
        'rgb(240 236 225 / 0.6)',
      );
  }
  canvas.restore();
}
