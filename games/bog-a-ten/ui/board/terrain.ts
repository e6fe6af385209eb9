import { seeded } from '../../../../engine/random';
import type { Chart, Island } from '../../rules/chart/chart';
import type { Outline, Point } from '../../rules/chart/geometry';
import { type Canvas, painted } from '../../../../renderer/kit/board/brush';
import { thinned } from './coast';
import { paintFrame } from './ornaments';
import { paintMarks, paintTemple } from './landmarks';
import { paintLandscape } from './landscape';
import { paintLegend, paintNames } from './lettering';
import { openSpotsOf, rhumbsFrom, roseIn } from './open-water';
import { scaleOf } from './scale';

/** Paints a lagoon, finished or not, the same every time, at so many pixels to its unit. */
export const paintTerrain = (chart: Chart, scale: number, { framed = true, twist = '' } = {}) =>
  painted(chart, scale, (canvas) => {
    const units = scaleOf(chart);
    const fitted = resized(chart, 1 / units);
    canvas.scale(units, units);
    paintLagoon(canvas, fitted, units, twist);
    if (framed) paintFrame(canvas, fitted);
  });

/** The painting's rhumb lines, in its own units, for whatever carries them on beyond the map. */
export function rhumbsOf(chart: Chart): string {
  const rose = roseIn(openSpotsOf(resized(chart, 1 / scaleOf(chart))));
  return rose ? rhumbsFrom(rose.at, rose.room, 900) : '';
}

/** Every lagoon is painted as if it just fitted a table of 305 by 183, so brushwork costs and looks the same on all. */
function resized(chart: Chart, factor: number): Chart {
  const point = ([x, y]: Point): Point => [x * factor, y * factor];
  const line = (outline: Outline) => thinned(outline.map(point), 0.5);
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
    secondExit: chart.secondExit && point(chart.secondExit),
    starts: chart.starts.map(point),
  };
}

/** `units` is how many of the lagoon's own units make one of the painting's. */
function paintLagoon(canvas: Canvas, chart: Chart, units: number, twist: string): void {
  paintLandscape(canvas, chart, seeded(chart.name));
  paintTemple(canvas, chart.temple);
  paintMarks(canvas, chart, units);
  paintLegend(canvas, twist ? { ...chart, name: `${chart.name}: ${twist}` } : chart, units);
  paintNames(canvas, chart);
}
