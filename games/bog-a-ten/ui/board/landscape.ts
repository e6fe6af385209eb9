import type { Random } from '../../../../engine/random';
import type { Chart } from '../../rules/chart/chart';
import { lengthOf, type Outline } from '../../rules/chart/geometry';
import { outlinesOf } from '../../rules/chart/limits';
import { type Canvas, fill, stroke } from '../../../../renderer/kit/board/brush';
import { paint, white } from '../model/look';
import { coastOf, scatter, thinned } from './coast';
import { paintJungles } from './jungle';
import { paintSea } from './sea';

/** The water, the sand and the jungle. */
export function paintLandscape(canvas: Canvas, chart: Chart, random: Random): void {
  if (isScribble(chart)) return paintFlat(canvas, chart);
  paintSea(canvas, chart, random);
  for (const { outline } of chart.beaches) paintSurf(canvas, outline);
  for (const { outline } of chart.beaches) paintBeach(canvas, chart, outline, random);
  paintJungles(canvas, chart, random);
}

/** Whether there is so much coast that surf and trees would be slow. */
function isScribble(chart: Chart): boolean {
  const outlines = outlinesOf(chart);
  const coast = outlines.reduce((sum, outline) => sum + lengthOf([...outline, ...outline.slice(0, 1)]), 0);
  return outlines.length > 200 || coast > 15_000;
}

function paintFlat(canvas: Canvas, { width, height, shallows, beaches, islands, temple }: Chart): void {
  canvas.fillStyle = paint.deep[1];
  canvas.fillRect(0, 0, width, height);
  // Filling a shape with thousands of long spikes takes seconds, so it is sketched from some of its points.
  const sketch = (outline: Outline) =>
    coastOf(outline.filter((_, i) => i % Math.ceil(outline.length / 500) === 0));
  for (const shoal of shallows) fill(canvas, sketch(shoal), paint.shallows);
  for (const { outline } of beaches) fill(canvas, sketch(outline), paint.sand);
  for (const { outline } of [...islands, temple]) fill(canvas, sketch(outline), paint.jungle[1]);
}

/** Each line of breakers is the rim of a broad white stroke, left when the water is painted back within it. */
function paintSurf(canvas: Canvas, outline: Outline): void {
  const shore = coastOf(thinned(outline, 2.5));
  canvas.save();
  canvas.lineCap = 'butt';
  stroke(canvas, shore, white(0.6), 6.2, [9, 4, 4, 3, 14, 5]);
  stroke(canvas, shore, '#55c2bd', 5.5);
  stroke(canvas, shore, white(0.85), 3.7, [16, 2.5, 7, 2]);
  stroke(canvas, shore, '#8adcca', 2.8);
  canvas.restore();
}

function paintBeach(canvas: Canvas, chart: Chart, outline: Outline, random: Random): void {
  const shore = coastOf(outline);
  stroke(canvas, shore, white(0.95), 1.4);
  fill(canvas, shore, paint.sand);
  stroke(canvas, shore, paint.wetSand, 0.5);
  canvas.fillStyle = '#b89a5a';
  for (const [x, y] of scatter(chart, outline, 0.25, random)) canvas.fillRect(x, y, 0.28, 0.28);
}
