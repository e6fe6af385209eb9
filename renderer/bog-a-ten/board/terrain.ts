import anchor from 'game-icon:anchor';
import pyramid from 'game-icon:mayan-pyramid';
import palm from 'game-icon:palm-tree';
import { type Random, seeded } from '../../../engine/random';
import { beachAt, type Chart, depthAt, exitRadius, type Island } from '../../../rules/bog-a-ten/chart/chart';
import {
  contains,
  distance,
  distanceToOutline,
  edgesOf,
  lengthOf,
  nearestOf,
  type Outline,
  type Point,
  towards,
} from '../../../rules/bog-a-ten/chart/geometry';
import { outlinesOf } from '../../../rules/bog-a-ten/chart/limits';
import { idolStone } from '../../../rules/bog-a-ten/temple';
import { paint } from '../look';
import { type Canvas, curve, disc, fill, painted, picture, stroke, write } from '../../ui/brush';
import { scaleOf } from './scale';

const white = (opacity: number) => `rgb(255 255 255 / ${opacity})`;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

const nameSize = 5.2;

/** The width set aside for some lettering. Anything wider is written smaller. */
const roomFor = (text: string, size: number, tableWidth: number) =>
  Math.min((text.length + 1) * size * 0.6, 80, tableWidth * 0.9);

/** Where an island's name is written: below where its crews stand, and all on the map. */
export function labelPoint(chart: Chart, { name, centre: [x, y] }: Island): Point {
  const scale = scaleOf(chart);
  const half = (roomFor(name, nameSize, chart.width / scale) / 2 + 1) * scale;
  return [clamp(x, half, chart.width - half), clamp(y + 8 * scale, 4 * scale, chart.height - 4 * scale)];
}

/** Paints a lagoon, finished or not, the same every time, at so many pixels to its unit. */
export const paintTerrain = (chart: Chart, scale: number) =>
  painted(chart, scale, (canvas) => {
    const units = scaleOf(chart);
    canvas.scale(units, units);
    paintLagoon(canvas, resized(chart, 1 / units), units);
  });

/** Without detail that is finer than the brush. */
function thinned(outline: Outline): Point[] {
  const kept: Point[] = [];
  for (const at of outline) {
    const last = kept.at(-1);
    if (!last || distance(last, at) > 0.5) kept.push(at);
  }
  return kept;
}

/** Every lagoon is painted as if it just fitted a table of 305 by 183, so brushwork costs and looks the same on all. */
function resized(chart: Chart, factor: number): Chart {
  const point = ([x, y]: Point): Point => [x * factor, y * factor];
  const line = (outline: Outline) => thinned(outline.map(point));
  const island = (each: Island) => ({ ...each, centre: point(each.centre), outline: line(each.outline) });
  return {
    ...chart,
    width: chart.width * factor,
    height: chart.height * factor,
    shallows: chart.shallows.map(line),
    beaches: chart.beaches.map(({ name, outline }) => ({ name, outline: line(outline) })),
    islands: chart.islands.map(island),
    temple: { ...island(chart.temple), stones: chart.temple.stones.map(point) },
    exit: point(chart.exit),
    starts: chart.starts.map(point),
  };
}

/** `units` is how many of the lagoon's own units make one of the painting's. */
function paintLagoon(canvas: Canvas, chart: Chart, units: number): void {
  const random = seeded(chart.name);
  if (isScribble(chart)) paintFlat(canvas, chart);
  else {
    paintSea(canvas, chart, random);
    for (const { outline } of chart.beaches) paintBeach(canvas, chart, outline, random);
    for (const island of [...chart.islands, chart.temple]) paintJungle(canvas, chart, island, random);
  }
  paintTemple(canvas, chart.temple);
  paintMarks(canvas, chart, units);
  paintLegend(canvas, chart, units);
  for (const island of chart.islands) {
    const size = sizeToFit(canvas, island.name, nameSize, chart.width);
    write(canvas, island.name, labelPoint(chart, island), size, paint.paper, paint.undergrowth);
  }
}

function sizeToFit(canvas: Canvas, text: string, size: number, tableWidth: number): number {
  canvas.font = `40px ${paint.display}`;
  return Math.min(size, (40 * roomFor(text, size, tableWidth)) / canvas.measureText(text).width);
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

function paintTemple(canvas: Canvas, { stones, centre, outline }: Chart['temple']): void {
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

function paintMarks(canvas: Canvas, { exit, starts, width, height }: Chart, units: number): void {
  const radius = exitRadius / units;
  fill(canvas, disc(exit, radius), 'rgb(255 225 150 / 0.22)');
  stroke(canvas, disc(exit, radius), paint.brass, 0.8, [2.2, 2]);
  // The word goes beside a circle that is too small to hold it.
  const drop = radius > 6 ? 0 : (radius + 4) * (exit[1] < height / 2 ? 1 : -1);
  const at: Point = [clamp(exit[0], 8, width - 8), clamp(exit[1] + drop, 4, height - 4)];
  write(canvas, 'EXIT', at, radius > 6 ? Math.min(5.8, radius * 0.72) : 4.4, paint.brass, paint.deep[1]);

  for (const mark of starts) picture(canvas, anchor, mark, 4.5, white(0.3));
}

/** The first place along the bottom or top edge, working from one side, where a caption covers least. */
function placeCaption(chart: Chart, length: number, from: 'left' | 'right', taken: Point[]): Point {
  const { width, height, exit, starts } = chart;
  const shares = from === 'left' ? [0, 1, 0.25, 0.75, 0.5] : [1, 0, 0.75, 0.25, 0.5];
  const margin = Math.min(6, (width - length) / 2);
  const places = shares.flatMap((share) =>
    [height - 7, 8].map((y): Point => [margin + length / 2 + share * (width - length - 2 * margin), y]),
  );
  const clutter = ([x, y]: Point) =>
    [-0.5, -0.25, 0, 0.25, 0.5]
      .flatMap((share) => [-3, 3].map((down): Point => [x + share * length, y + down]))
      .map((at) => {
        const isTaken = distance(exit, at) < 18 || taken.some((other) => distance(other, at) < 24);
        if (isTaken || beachAt(chart, at) !== null || starts.some((mark) => distance(mark, at) < 6))
          return 10;
        return depthAt(chart, at) === 'deep' ? 0 : 1;
      })
      .reduce((sum: number, cost) => sum + cost, 0);
  return nearestOf(places, clutter) ?? [width / 2, height - 7];
}

function paintLegend(canvas: Canvas, chart: Chart, units: number): void {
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

  const title = placeCaption(chart, roomFor(name, 5, width), 'right', [[x, y]]);
  write(canvas, name, title, sizeToFit(canvas, name, 5, width), white(0.4));
}
