import palm from 'game-icon:palm-tree';
import type { Random } from '../../../engine/random';
import { type Chart, depthAt, type Island } from '../../../rules/bog-a-ten/chart/chart';
import {
  contains,
  distance,
  edgesOf,
  lengthOf,
  type Outline,
  type Point,
  towards,
} from '../../../rules/bog-a-ten/chart/geometry';
import { outlinesOf } from '../../../rules/bog-a-ten/chart/limits';
import { type Canvas, curve, disc, fill, picture, stroke } from '../../ui/brush';
import { paint, white } from '../look';
import { clamp } from './scale';

/** The water, the sand and the jungle. */
export function paintLandscape(canvas: Canvas, chart: Chart, random: Random): void {
  if (isScribble(chart)) return paintFlat(canvas, chart);
  paintSea(canvas, chart, random);
  for (const { outline } of chart.beaches) paintBeach(canvas, chart, outline, random);
  for (const island of [...chart.islands, chart.temple]) paintJungle(canvas, chart, island, random);
}

/** Whether there is so much coast that surf and trees would be slow. */
function isScribble(chart: Chart): boolean {
  const outlines = outlinesOf(chart);
  const coast = outlines.reduce((sum, outline) => sum + lengthOf([...outline, ...outline.slice(0, 1)]), 0);
  return outlines.length > 200 || coast > 15_000;
}

function paintFlat(canvas: Canvas, { width, height, shallows, beaches, islands, temple }: Chart): void {
  canvas.fillStyle = paint.deep[0];
  canvas.fillRect(0, 0, width, height);
  // Filling a shape with thousands of long spikes takes seconds, so it is sketched from some of its points.
  const sketch = (outline: Outline) =>
    coastOf(outline.filter((_, i) => i % Math.ceil(outline.length / 500) === 0));
  for (const shoal of shallows) fill(canvas, sketch(shoal), paint.shallows);
  for (const { outline } of beaches) fill(canvas, sketch(outline), paint.sand);
  for (const { outline } of [...islands, temple]) fill(canvas, sketch(outline), paint.jungle[1]);
}

/** A curve cuts a corner from the middle of each edge, so long edges are pinned to keep the paint where the rules have the coast. */
const coastOf = (outline: Outline): Path2D =>
  curve(
    edgesOf(outline).flatMap(([a, b]) =>
      distance(a, b) > 7 ? [a, towards(a, b, 3), towards(b, a, 3)] : [a],
    ),
  );

function scatter({ width, height }: Chart, outline: Outline, perUnit: number, random: Random): Point[] {
  const [xs, ys] = [outline.map(([x]) => clamp(x, 0, width)), outline.map(([, y]) => clamp(y, 0, height))];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const length = Math.min((right - left) * (bottom - top) * perUnit, 5000);
  return Array.from({ length }, (): Point => [random.between(left, right), random.between(top, bottom)])
    .filter((point) => contains(outline, point))
    .sort((a, b) => a[1] - b[1]);
}

function paintSea(canvas: Canvas, chart: Chart, random: Random): void {
  const { width, height } = chart;
  const depth = canvas.createRadialGradient(
    width / 2,
    height / 2,
    Math.min(width, height) / 4,
    width / 2,
    height / 2,
    Math.max(width, height) * 0.6,
  );
  depth.addColorStop(0, paint.deep[0]);
  depth.addColorStop(1, paint.deep[1]);
  canvas.fillStyle = depth;
  canvas.fillRect(0, 0, width, height);

  const shoals = chart.shallows.map(coastOf);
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

  // The fills come last, to cover the rims where shoals overlap.
  for (const shoal of shoals) stroke(canvas, shoal, 'rgb(150 215 220 / 0.8)', 0.6);
  for (const shoal of shoals) fill(canvas, shoal, paint.shallows);
}

function paintBeach(canvas: Canvas, chart: Chart, outline: Outline, random: Random): void {
  const shore = coastOf(outline);
  for (const reach of [7.5, 4]) stroke(canvas, shore, 'rgb(170 240 220 / 0.25)', reach);
  stroke(canvas, shore, white(0.45), 2.2, [5, 3.4, 1.5, 4]);
  stroke(canvas, shore, white(0.85), 1.1);
  fill(canvas, shore, paint.sand);
  canvas.save();
  canvas.clip(shore);
  stroke(canvas, shore, paint.wetSand, 1.4);
  for (const grain of scatter(chart, outline, 0.12, random))
    fill(canvas, disc(grain, random.between(0.08, 0.22)), paint.wetSand);
  canvas.restore();
}

function paintJungle(canvas: Canvas, chart: Chart, island: Island, random: Random): void {
  const { outline, centre } = island;
  const edge = coastOf(outline);
  stroke(canvas, edge, 'rgb(90 80 30 / 0.3)', 2);
  fill(canvas, edge, paint.undergrowth);
  const fringe = edgesOf(outline).map(([corner]) => corner);
  const radius = Math.max(1, ...fringe.map((corner) => distance(corner, centre)));
  for (const bush of fringe) fill(canvas, disc(bush, random.between(0.5, 1.1)), paint.undergrowth);

  canvas.save();
  canvas.clip(edge);
  for (const [x, y] of scatter(chart, outline, 0.33, random)) {
    const size = random.between(1.1, 2.3);
    const height = (1 - distance([x, y], centre) / radius) * 3 + random.between(-0.3, 1.3);
    fill(canvas, disc([x + 0.3, y + 0.5], size), 'rgb(10 45 25 / 0.5)');
    fill(canvas, disc([x, y], size), paint.jungle[clamp(Math.floor(height), 0, 3)] ?? paint.undergrowth);
    fill(canvas, disc([x - size / 4, y - size / 4], size / 2), 'rgb(220 255 160 / 0.12)');
  }
  canvas.restore();

  if (island === chart.temple) return;
  const planted: Point[] = [];
  for (const [x, y] of random.shuffled(fringe)) {
    if (y > centre[1] + 2 || planted.some((other) => distance(other, [x, y]) < 11)) continue;
    planted.push([x, y]);
    picture(canvas, palm, [x, y - 1], random.between(6, 8), '#8cc95e', paint.undergrowth);
  }
}
