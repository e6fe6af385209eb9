import { shortened } from '../../../../engine/words';
import type { Chart, Island } from '../../rules/chart/chart';
import { type Box, boxAround } from '../../../../renderer/kit/board/labels';
import { clamp, scaleOf } from './scale';

/** These are for a table of 305 by 183. */
const sizes = { oneLine: 5.2, twoLines: 4.3 };
const widths = { least: 24, most: 48 };
/** The width of an ordinary letter, as a share of its size. */
const letterWidth = 0.52;

/** Broken at the space that makes the lines most even, or else at the last that fits, and cut short. */
function wrapped(name: string, most: number): string[] {
  const breaks = [...name.matchAll(/ /g)].map(({ index }) => index).filter((index) => index <= most);
  const [at] = breaks.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2));
  const lines = at === undefined ? [name] : [name.slice(0, at), name.slice(at + 1)];
  return lines.map((line) => shortened(line, most));
}

/** How an island's name is written: below where its crews stand, on the map, and clear of its neighbours' names. */
export function nameplateOf(chart: Chart, island: Island): { lines: string[]; size: number; box: Box } {
  const scale = scaleOf(chart);
  const {
    name,
    centre: [x, y],
  } = island;
  const abreast = chart.islands.filter(
    (other) => other !== island && Math.abs(other.centre[1] - y) < 10 * scale,
  );
  const gap = Math.min(...abreast.map(({ centre }) => Math.abs(centre[0] - x)), 2 * x, 2 * (chart.width - x));
  const room = clamp(gap - 2 * scale, widths.least * scale, widths.most * scale);
  const lettersAt = (size: number) => Math.floor(room / (size * scale * letterWidth));

  const fits = name.length <= lettersAt(sizes.oneLine);
  const lines = fits ? [name] : wrapped(name, lettersAt(sizes.twoLines));
  const size = (fits ? sizes.oneLine : sizes.twoLines) * scale;
  const width = Math.min(room, (Math.max(...lines.map(({ length }) => length)) + 1) * size * 0.6);
  const height = lines.length * size;
  const onMap = (at: number, length: number, side: number) =>
    clamp(at, length / 2 + scale, side - length / 2 - scale);
  // The name ends just above the sign for the island's key.
  const middle = y + 10.6 * scale - height / 2;
  return {
    lines,
    size,
    box: boxAround([onMap(x, width, chart.width), onMap(middle, height, chart.height)], width, height),
  };
}
