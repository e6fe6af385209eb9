import serpent from 'game-icon:sea-serpent';
import whale from 'game-icon:sperm-whale';
import type { Random } from '../../../../engine/random';
import type { Chart } from '../../rules/chart/chart';
import { distance, type Point } from '../../rules/chart/geometry';
import { type Canvas, fill, picture, stroke, write } from '../../../../renderer/kit/board/brush';
import { paint, white } from '../model/look';
import { coastOf, scatter, thinned } from './coast';
import { paintRose } from './ornaments';
import { type OpenSpot, openSpotsOf, rhumbsFrom, roseIn } from './open-water';

/** How far out from the shoals each contour runs, and the water within it. All of it is deep, so all of it is dark. */
const contours = [
  [13, '#0c3f5d'],
  [7.5, '#0f4c6b'],
  [3.2, '#135c7a'],
] as const;

export function paintSea(canvas: Canvas, chart: Chart, random: Random): void {
  canvas.fillStyle = paint.deep[1];
  canvas.fillRect(0, 0, chart.width, chart.height);

  const banks = chart.shallows.map((shoal) => coastOf(thinned(shoal, 5)));
  for (const [reach, water] of contours) {
    for (const bank of banks) stroke(canvas, bank, '#256c89', 2 * reach + 0.45);
    for (const bank of banks) stroke(canvas, bank, water, 2 * reach);
  }

  const spots = openSpotsOf(chart);
  const rose = roseIn(spots);
  if (rose) {
    stroke(canvas, new Path2D(rhumbsFrom(rose.at, rose.room * 0.8, 400)), paint.rhumb, 0.2);
    paintRose(canvas, rose.at, rose.room);
  }
  const clear = spots.filter(({ at }) => !rose || distance(at, rose.at) > rose.room + 4);
  paintSoundings(canvas, paintMonsters(canvas, clear), random);
  paintShallows(canvas, chart, random);
}

/** Paints two monsters, faintly so that nobody takes them for creatures in play. Returns the places that are still empty. */
function paintMonsters(canvas: Canvas, spots: OpenSpot[]): OpenSpot[] {
  const drawn: Point[] = [];
  for (const monster of [serpent, whale]) {
    const place = spots.find(({ at, room }) => room > 11 && drawn.every((other) => distance(other, at) > 80));
    if (!place) break;
    drawn.push(place.at);
    picture(canvas, monster, place.at, 17, 'rgb(130 200 220 / 0.2)');
  }
  return spots.filter(({ at }) => drawn.every((other) => distance(other, at) > 13));
}

function paintSoundings(canvas: Canvas, spots: OpenSpot[], random: Random): void {
  const waves = new Path2D();
  for (const { at, depth, room } of spots) {
    const [x, y] = [at[0] + random.between(-3, 3), at[1] + random.between(-3, 3)];
    const mark = random.below(7);
    if (mark === 0 && room > 3)
      write(canvas, String(Math.round(11 + depth * 2.3)), [x, y], 2.7, 'rgb(160 215 230 / 0.45)');
    if (mark < 5) continue;
    waves.moveTo(x - 3, y);
    for (const crest of [-3, -1, 1]) waves.quadraticCurveTo(x + crest + 1, y + 1.2, x + crest + 2, y);
  }
  stroke(canvas, waves, white(0.17), 0.28);
}

/** Ruled with ripples and edged with a broken line, so that they are not known by their colour alone. */
function paintShallows(canvas: Canvas, chart: Chart, random: Random): void {
  const shoals = chart.shallows.map(coastOf);
  // The fills come last, to cover the rims where shoals overlap.
  for (const shoal of shoals) stroke(canvas, shoal, '#b5ecea', 1, [1.3, 1.9]);
  for (const shoal of shoals) fill(canvas, shoal, paint.shallows);
  canvas.fillStyle = 'rgb(8 88 108 / 0.4)';
  for (const shoal of chart.shallows)
    for (const [x, y] of scatter(chart, shoal, 0.09, random)) canvas.fillRect(x - 0.7, y, 1.4, 0.24);
}
