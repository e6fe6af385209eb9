import { same } from '../../../../../../engine/json';
import type { Refusal } from '../../../../../../engine/refusal';
import { type Chart, exitRadius } from '../../../../rules/chart/chart';
import type { Point } from '../../../../rules/chart/geometry';
import { fitsTable, tableLimit } from '../../../../rules/chart/limits';
import { rounded, stonesOn } from '../../../../rules/chart/outlines';
import type { Drawing } from '../../../../rules/lagoons/format';
import { refuse } from '../../../../rules/refusals';
import { mapIslands, needsBeach, withNewBeach } from './land';
import { fitPhoto, movePhoto } from './photo';
import { plus, shifted } from './shapes';

export type Table = Pick<Chart, 'width' | 'height' | 'unit'>;

/** In sixteenths of a turn, and in an order that spreads any number of crews. */
const bearings = [1, 9, 5, 13, 3, 11, 7, 15];

/** A temple in the middle, the exit by an edge, and eight fair marks: it needs only an island to be playable. */
export function blankChart(name: string, { width, height, unit }: Table): Chart {
  const size = Math.min(Math.max(width, height) / 305, Math.min(width, height) / 183);
  const centre = rounded([width / 2, height / 2]);
  const round = (sixteenths: number, radius: number): Point => {
    const angle = (sixteenths * Math.PI) / 8;
    return plus(centre, [Math.cos(angle) * radius * size, Math.sin(angle) * radius * size]);
  };
  const outline = Array.from({ length: 16 }, (_, i) =>
    round(i, 23 + Math.cos((i * Math.PI) / 4) + Math.sin(i * 2.4) / 2),
  );
  const inset = Math.min(exitRadius + 5 * size, 30 * size);
  return withNewBeach(
    {
      name,
      unit,
      width,
      height,
      shallows: [],
      beaches: [],
      islands: [],
      temple: { name: 'the Temple', beach: needsBeach, centre, outline, stones: stonesOn(outline) },
      exit: rounded(width >= height ? [width - inset, height / 2] : [width / 2, height - inset]),
      starts: bearings.map((bearing) => round(bearing, 55)),
    },
    outline,
  );
}

/** Terrain is real and keeps its size, so it stays round the middle of the new table. */
function centredOn(chart: Chart, table: Table, by: Point): Chart {
  // A point that a smaller table would cut off is moved in from the edge, by `margin` or by the gap that it had before.
  const brought = ([x, y]: Point, margin: number): Point => {
    const along = (at: number, shift: number, was: number, now: number) => {
      const inset = Math.max(0, Math.min(margin, at, was - at));
      return Math.min(now - inset, Math.max(inset, at + shift));
    };
    return rounded([along(x, by[0], chart.width, table.width), along(y, by[1], chart.height, table.height)]);
  };
  const land = mapIslands(chart, (island) => ({
    ...island,
    centre: plus(island.centre, by),
    outline: shifted(island.outline, by),
  }));
  return {
    ...land,
    ...table,
    shallows: chart.shallows.map((shoal) => shifted(shoal, by)),
    beaches: chart.beaches.map(({ name, outline }) => ({ name, outline: shifted(outline, by) })),
    temple: { ...land.temple, stones: shifted(chart.temple.stones, by) },
    exit: brought(chart.exit, exitRadius + 2),
    starts: chart.starts.map((at) => brought(at, 4)),
  };
}

/** Whatever is still as the editor first laid it out is laid out again for the new size. */
export function resize({ chart, backdrop }: Drawing, { width, height, unit }: Table): Drawing | Refusal {
  const table = { width, height, unit };
  if (!fitsTable({ ...chart, ...table })) return refuse('badTableSize', tableLimit);
  const by: Point = [(width - chart.width) / 2, (height - chart.height) / 2];
  const isBlank = same(chart, blankChart(chart.name, chart));
  const refits = backdrop && isBlank && same(backdrop, fitPhoto(backdrop, chart));
  return {
    chart: isBlank ? blankChart(chart.name, table) : centredOn(chart, table, by),
    backdrop: backdrop && (refits ? fitPhoto(backdrop, table) : movePhoto(backdrop, by)),
  };
}
