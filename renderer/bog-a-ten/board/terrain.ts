import anchor from 'game-icon:anchor';
import pyramid from 'game-icon:mayan-pyramid';
import palm from 'game-icon:palm-tree';
import { type Random, seeded } from '../../../engine/random';
import { type Chart, depthAt, exitRadius, type Island } from '../../../rules/bog-a-ten/chart/chart';
import {
  contains,
  distance,
  edgesOf,
  type Outline,
  type Point,
} from '../../../rules/bog-a-ten/chart/geometry';
import { idolStone } from '../../../rules/bog-a-ten/temple';
import { paint } from '../look';
import { type Canvas, curve, disc, fill, painted, picture, stroke, write } from '../../ui/brush';

const white = (opacity: number) => `rgb(255 255 255 / ${opacity})`;

/** Where an island's name is written, below where its crews stand. */
export const labelPoint = ({ centre }: Island): Point => [centre[0], centre[1] + 8];

/** Paints a lagoon, the same every time, at so many pixels to its unit. */
export const paintTerrain = (chart: Chart, scale: number) =>
  painted(chart, scale, (canvas) => paintLagoon(canvas, chart));

function paintLagoon(canvas: Canvas, chart: Chart): void {
  const random = seeded(chart.name);
  paintSea(canvas, chart, random);
  for (const { outline } of chart.beaches) paintBeach(canvas, outline, random);
  for (const island of [...chart.islands, chart.temple])
    paintJungle(canvas, island, island !== chart.temple, random);
  paintTemple(canvas, chart.temple);
  paintMarks(canvas, chart);
  for (const island of chart.islands)
    write(canvas, island.name, labelPoint(island), 5.2, paint.paper, paint.undergrowth);
}

function scatter(outline: Outline, perUnit: number, random: Random): Point[] {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const length = (right - left) * (bottom - top) * perUnit;
  return Array.from({ length }, (): Point => [random.between(left, right), random.between(top, bottom)])
    .filter((point) => contains(outline, point))
    .sort((a, b) => a[1] - b[1]);
}

function paintSea(canvas: Canvas, chart: Chart, random: Random): void {
  const { width, height } = chart;
  const depth = canvas.createRadialGradient(
    width / 2,
    height / 2,
    height / 4,
    width / 2,
    height / 2,
    width * 0.6,
  );
  depth.addColorStop(0, paint.deep[0]);
  depth.addColorStop(1, paint.deep[1]);
  canvas.fillStyle = depth;
  canvas.fillRect(0, 0, width, height);

  const shoals = chart.shallows.map(curve);
  for (const reach of [15, 9, 4])
    for (const shoal of shoals) stroke(canvas, shoal, 'rgb(70 180 195 / 0.075)', reach);

  const waves = new Path2D();
  for (let y = 6; y < height; y += 11) {
    for (let x = 6; x < width - 8; x += 19) {
      const [left, top] = [x + random.between(-6, 6), y + random.between(-4, 4)];
      if (random.below(3) === 0 || depthAt(chart, [left, top]) !== 'deep') continue;
      waves.moveTo(left, top);
      for (const crest of [0, 2.2])
        waves.quadraticCurveTo(left + crest + 1.1, top + 1.2, left + crest + 2.2, top);
    }
  }
  stroke(canvas, waves, white(0.14), 0.3);

  for (const shoal of shoals) {
    fill(canvas, shoal, paint.shallows);
    stroke(canvas, shoal, white(0.3), 0.3);
  }
}

function paintBeach(canvas: Canvas, outline: Outline, random: Random): void {
  const shore = curve(outline);
  for (const reach of [7.5, 4]) stroke(canvas, shore, 'rgb(170 240 220 / 0.25)', reach);
  stroke(canvas, shore, white(0.45), 2.2, [5, 3.4, 1.5, 4]);
  stroke(canvas, shore, white(0.85), 1.1);
  fill(canvas, shore, paint.sand);
  canvas.save();
  canvas.clip(shore);
  stroke(canvas, shore, paint.wetSand, 1.4);
  for (const grain of scatter(outline, 0.12, random))
    fill(canvas, disc(grain, random.between(0.08, 0.22)), paint.wetSand);
  canvas.restore();
}

function paintJungle(canvas: Canvas, { outline, centre }: Island, palms: boolean, random: Random): void {
  const edge = curve(outline);
  stroke(canvas, edge, 'rgb(90 80 30 / 0.3)', 2);
  fill(canvas, edge, paint.undergrowth);
  const fringe = edgesOf(outline).map(([corner]) => corner);
  const radius = Math.max(...fringe.map((corner) => distance(corner, centre)));
  for (const bush of fringe) fill(canvas, disc(bush, random.between(0.5, 1.1)), paint.undergrowth);

  canvas.save();
  canvas.clip(edge);
  for (const [x, y] of scatter(outline, 0.33, random)) {
    const size = random.between(1.1, 2.3);
    const height = (1 - distance([x, y], centre) / radius) * 3 + random.between(-0.3, 1.3);
    fill(canvas, disc([x + 0.3, y + 0.5], size), 'rgb(10 45 25 / 0.5)');
    fill(
      canvas,
      disc([x, y], size),
      paint.jungle[Math.max(0, Math.min(3, Math.floor(height)))] ?? paint.undergrowth,
    );
    fill(canvas, disc([x - size / 4, y - size / 4], size / 2), 'rgb(220 255 160 / 0.12)');
  }
  canvas.restore();

  if (!palms) return;
  const planted: Point[] = [];
  for (const [x, y] of random.shuffled(fringe)) {
    if (y > centre[1] + 2 || planted.some((other) => distance(other, [x, y]) < 11)) continue;
    planted.push([x, y]);
    picture(canvas, palm, [x, y - 1], random.between(6, 8), '#8cc95e', paint.undergrowth);
  }
}

function paintTemple(canvas: Canvas, { stones, centre }: Chart['temple']): void {
  const way = new Path2D();
  for (const [x, y] of stones) way.lineTo(x, y);
  stroke(canvas, way, '#a98f5c', 2.6);
  picture(canvas, pyramid, [centre[0], centre[1] - 9], 25, '#e6d3a0', '#3b3222');
  for (const [i, [x, y]] of stones.entries()) {
    const holdsIdol = i + 1 === idolStone;
    fill(canvas, disc([x + 0.2, y + 0.6], 3.2), 'rgb(0 0 0 / 0.4)');
    fill(canvas, disc([x, y], 3.1), holdsIdol ? paint.brass : paint.stone);
    stroke(canvas, disc([x, y], 3.1), paint.rock, 0.3);
    write(canvas, String(i + 1), [x, y + 0.1], 4, paint.rock);
  }
}

function paintMarks(canvas: Canvas, chart: Chart): void {
  const { exit, starts, height, unit } = chart;
  fill(canvas, disc(exit, exitRadius), 'rgb(255 225 150 / 0.22)');
  stroke(canvas, disc(exit, exitRadius), paint.brass, 0.8, [2.2, 2]);
  write(canvas, 'EXIT', exit, 5.8, paint.brass, paint.deep[1]);

  for (const mark of starts) picture(canvas, anchor, mark, 4.5, white(0.3));

  const [left, level, length] = [8, height - 6, 30];
  const bar = new Path2D(
    `M${left} ${level - 1.2}v1.2h${length}v-1.2m${-length / 3} 0v1.2m${-length / 3} 0v-1.2`,
  );
  stroke(canvas, bar, white(0.6), 0.35);
  write(canvas, `${length} ${unit}`, [left + length / 2, level - 4], 3.6, white(0.65));
  write(canvas, chart.name, [chart.width - 27, height - 6.5], 5, white(0.4));
}
