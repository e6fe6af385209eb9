import { seeded } from '../../../../../../engine/random';
import type { Refusal } from '../../../../../../engine/refusal';
import type { Chart, Island } from '../../../../rules/chart/chart';
import type { Point } from '../../../../rules/chart/geometry';
import { mostIslands } from '../../../../rules/chart/limits';
import { grown, middleOf, stonesOn } from '../../../../rules/chart/outlines';
import { nameIslands } from '../../../../rules/lagoons/names';
import { refuse } from '../../../../rules/refusals';
import { inShallows, islandsOn, isPlain, ringRound, sandBeyond, shallowsOf, withShallows } from './rings';
import { grainOf, joined, plus, shifted, touch } from './shapes';

/** Stands for the beach of an island that `withSandLaid` is about to give one. */
export const needsBeach = -1;
/** Stands for the beach of an island that has none, and whose turn to get one comes later. */
const waiting = -2;

export function mapIslands(chart: Chart, change: (island: Island) => Island): Chart {
  return {
    ...chart,
    islands: chart.islands.map(change),
    temple: { ...chart.temple, ...change(chart.temple) },
  };
}

export const beachName = (island: string, kind: 'Beach' | 'Spar'): string =>
  `${island.slice(0, 54).trim()} ${kind}`;

/** Takes a beach away, and marks its islands as needing one. Shallows that were shaped by hand stay if `keepDrawn` is set. */
function withoutBeach(chart: Chart, index: number, keepDrawn = false): Chart {
  const [beach, shoal] = [chart.beaches[index], shallowsOf(chart, index)];
  if (!beach) return chart;
  const stays = keepDrawn && shoal && !isPlain(chart, shoal, beach.outline);
  const rest = {
    ...(stays ? chart : withShallows(chart, shoal)),
    beaches: chart.beaches.toSpliced(index, 1),
  };
  return mapIslands(rest, (island) => ({
    ...island,
    beach: island.beach === index ? needsBeach : island.beach - Number(island.beach > index),
  }));
}

/** Lays sand under the islands that need a beach. It becomes one beach with all the sand that it touches. */
function withSandLaid(chart: Chart, sand: Point[]): Chart {
  let [next, outline] = [chart, sand];
  const met: string[] = [];
  for (;;) {
    const index = next.beaches.findIndex((beach) => touch(beach.outline, outline));
    const beach = next.beaches[index];
    if (!beach) break;
    met.push(beach.name);
    outline = joined([outline, beach.outline], grainOf(chart)) ?? outline;
    next = withoutBeach(next, index, true);
  }
  const islands = islandsOn(next, needsBeach);
  const first = islands[0]?.name ?? '';
  const name =
    islands.length > 1
      ? (met.find((each) => /\bSpar\b/i.test(each)) ?? beachName(first, 'Spar'))
      : (met[0] ?? beachName(first, 'Beach'));
  const beach = next.beaches.length;
  const ashore = mapIslands(next, (island) => (island.beach === needsBeach ? { ...island, beach } : island));
  return inShallows({ ...ashore, beaches: [...next.beaches, { name, outline }] }, outline);
}

/** B3: the one island that needs a beach gets its beach and its shallows. */
export const withNewBeach = (chart: Chart, outline: Point[]): Chart =>
  withSandLaid(chart, ringRound(chart, outline, 'beach'));

export function addIsland(chart: Chart, outline: Point[]): Chart | Refusal {
  if (chart.islands.length >= mostIslands) return refuse('tooManyIslands', mostIslands);
  const isFree = (name: string) => chart.islands.every((island) => island.name !== name);
  const name = nameIslands(seeded(chart.name)).find(isFree) ?? 'New Island';
  const island = { name, beach: needsBeach, centre: middleOf(outline), outline };
  return withNewBeach({ ...chart, islands: [...chart.islands, island] }, outline);
}

/** Takes a beach away, and lays sand again for each of its islands. */
function withSandRelaid(
  chart: Chart,
  index: number,
  sandRound: (outline: Point[]) => Point[],
  keepDrawn = false,
): Chart {
  const outlines = islandsOn(chart, index).map(({ outline }) => outline);
  const parted = mapIslands(withoutBeach(chart, index, keepDrawn), (island) =>
    island.beach === needsBeach ? { ...island, beach: waiting } : island,
  );
  return outlines.reduce(
    (next, outline) => withSandLaid(markNeedingBeach(next, outline), sandRound(outline)),
    parted,
  );
}

const markNeedingBeach = (chart: Chart, outline: Point[]): Chart =>
  mapIslands(chart, (island) => (island.outline === outline ? { ...island, beach: needsBeach } : island));

/** Clears the sand of an island that has left the chart's beach. Sand that was drawn for the others stays. */
function withoutSandOf(chart: Chart, gone: Island): Chart {
  const others = islandsOn(chart, gone.beach);
  const sand = chart.beaches[gone.beach]?.outline;
  if (!sand || others.length === 0) return withoutBeach(chart, gone.beach);
  const isDrawn = sandBeyond(chart, sand, [gone, ...others]).length > 0;
  const left = isDrawn ? sandBeyond(chart, sand, [gone]) : [];
  const sandRound = (outline: Point[]) => {
    const ring = ringRound(chart, outline, 'beach');
    const own = left.filter((piece) => touch(piece, ring));
    return (own.length > 0 && joined([ring, ...own], grainOf(chart))) || ring;
  };
  return withSandRelaid(chart, gone.beach, sandRound, true);
}

/** Its sand and shallows go with it, but for what another island needs. */
export function removeIsland(chart: Chart, index: number): Chart {
  const island = chart.islands[index];
  return island ? withoutSandOf({ ...chart, islands: chart.islands.toSpliced(index, 1) }, island) : chart;
}

/** Takes one island off the sand that it shares, and puts it down with a beach of its own. */
export function moveAlone(chart: Chart, island: Island, by: Point): Chart {
  const outline = shifted(island.outline, by);
  const moved = { beach: waiting, centre: plus(island.centre, by), outline };
  const lifted = mapIslands(chart, (each) => (each === island ? { ...each, ...moved } : each));
  const rest = markNeedingBeach(withoutSandOf(lifted, island), outline);
  const [ring, grain] = [ringRound(chart, outline, 'beach'), grainOf(chart)];
  // The gap that a nudge opens is filled with sand, so that a spar survives it.
  const reach = grown([ring], 1.5 * grain);
  const near = rest.beaches.flatMap(({ outline: sand }) =>
    reach.some((each) => touch(each, sand)) ? [sand] : [],
  );
  const sand = near.length > 0 ? joined([ring, ...near], grain) : undefined;
  return withSandLaid(rest, sand && touch(sand, outline) ? sand : ring);
}

/** B23: the temple moves to a new island, where its stones are laid again. */
export function drawTemple(chart: Chart, outline: Point[]): Chart {
  const { name } = chart.temple;
  const temple = { name, beach: waiting, centre: middleOf(outline), outline, stones: stonesOn(outline) };
  return withNewBeach(markNeedingBeach(withoutSandOf({ ...chart, temple }, chart.temple), outline), outline);
}

/** B2: sand that touches the beaches of several islands makes them a spar. */
export const addSand = (chart: Chart, outline: Point[]): Chart | Refusal =>
  chart.beaches.some((beach) => touch(beach.outline, outline))
    ? withSandLaid(chart, outline)
    : refuse('looseSand');

export const addShallows = (chart: Chart, outline: Point[]): Chart => withShallows(chart, undefined, outline);

/** Each island on a beach gets a plain one of its own, which parts a spar. */
export const resetSand = (chart: Chart, index: number): Chart =>
  withSandRelaid(chart, index, (outline) => ringRound(chart, outline, 'beach'));
