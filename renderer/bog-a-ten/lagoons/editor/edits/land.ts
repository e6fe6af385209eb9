import { seeded } from '../../../../../engine/random';
import { type Refusal, refuse } from '../../../../../engine/refusal';
import type { Chart, Island } from '../../../../../rules/bog-a-ten/chart/chart';
import type { Point } from '../../../../../rules/bog-a-ten/chart/geometry';
import { mostIslands } from '../../../../../rules/bog-a-ten/chart/limits';
import { middleOf, stonesOn } from '../../../../../rules/bog-a-ten/chart/outlines';
import { nameIslands } from '../../../../../rules/bog-a-ten/lagoons/names';
import { awash, islandsOn, isPlain, ringRound, shallowsOf, withShallows } from './rings';
import { grainOf, joined, touch } from './shapes';

/** The beach of an island that is waiting for one. */
export const adrift = -1;

export function mapIslands(chart: Chart, change: (island: Island) => Island): Chart {
  return {
    ...chart,
    islands: chart.islands.map(change),
    temple: { ...chart.temple, ...change(chart.temple) },
  };
}

export const beachName = (island: string, kind: 'Beach' | 'Spar'): string =>
  `${island.slice(0, 54).trim()} ${kind}`;

/** Takes a beach away, and sets its islands adrift. Shallows that were shaped by hand stay if `spare` is set. */
function withoutBeach(chart: Chart, index: number, spare = false): Chart {
  const [beach, shoal] = [chart.beaches[index], shallowsOf(chart, index)];
  if (!beach) return chart;
  const stays = spare && shoal && !isPlain(chart, shoal, beach.outline);
  const rest = {
    ...(stays ? chart : withShallows(chart, shoal)),
    beaches: chart.beaches.toSpliced(index, 1),
  };
  return mapIslands(rest, (island) => ({
    ...island,
    beach: island.beach === index ? adrift : island.beach - Number(island.beach > index),
  }));
}

/** Lays sand under the islands that are adrift. It becomes one beach with all the sand that it touches. */
function laid(chart: Chart, sand: Point[]): Chart {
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
  const islands = islandsOn(next, adrift);
  const first = islands[0]?.name ?? '';
  const name =
    islands.length > 1
      ? (met.find((each) => /\bSpar\b/i.test(each)) ?? beachName(first, 'Spar'))
      : (met[0] ?? beachName(first, 'Beach'));
  const beach = next.beaches.length;
  const ashore = mapIslands(next, (island) => (island.beach === adrift ? { ...island, beach } : island));
  return awash({ ...ashore, beaches: [...next.beaches, { name, outline }] }, outline);
}

/** B3: the one island that is adrift gets its beach and its shallows. */
export const beached = (chart: Chart, outline: Point[]): Chart =>
  laid(chart, ringRound(chart, outline, 'beach'));

export function addIsland(chart: Chart, outline: Point[]): Chart | Refusal {
  if (chart.islands.length >= mostIslands)
    return refuse(`A lagoon has ${mostIslands} islands at most, besides the temple.`);
  const isFree = (name: string) => chart.islands.every((island) => island.name !== name);
  const name = nameIslands(seeded(chart.name)).find(isFree) ?? 'New Island';
  const island = { name, beach: adrift, centre: middleOf(outline), outline };
  return beached({ ...chart, islands: [...chart.islands, island] }, outline);
}

const withoutIfBare = (chart: Chart, beach: number): Chart =>
  islandsOn(chart, beach).length > 0 ? chart : withoutBeach(chart, beach);

/** Its beach and shallows go with it, unless another island needs them. */
export const removeIsland = (chart: Chart, index: number): Chart =>
  withoutIfBare(
    { ...chart, islands: chart.islands.toSpliced(index, 1) },
    chart.islands[index]?.beach ?? adrift,
  );

/** B23: the temple moves to a new island, where its stones are laid again. */
export function drawTemple(chart: Chart, outline: Point[]): Chart {
  const { name, beach } = chart.temple;
  const temple = { name, beach: adrift, centre: middleOf(outline), outline, stones: stonesOn(outline) };
  return beached(withoutIfBare({ ...chart, temple }, beach), outline);
}

/** B2: sand that touches the beaches of several islands makes them a spar. */
export const addSand = (chart: Chart, outline: Point[]): Chart | Refusal =>
  chart.beaches.some((beach) => touch(beach.outline, outline))
    ? laid(chart, outline)
    : refuse('Sand must touch an island or its beach. For a bank in open water, draw shallows.');

export const addShallows = (chart: Chart, outline: Point[]): Chart => withShallows(chart, undefined, outline);

/** Each island on a beach gets a plain one of its own, which parts a spar. */
export function resetSand(chart: Chart, index: number): Chart {
  const outlines = islandsOn(chart, index).map(({ outline }) => outline);
  // They take their turns adrift, and until then belong to no beach.
  const waiting = adrift - 1;
  const parted = mapIslands(withoutBeach(chart, index), (island) =>
    island.beach === adrift ? { ...island, beach: waiting } : island,
  );
  return outlines.reduce(
    (next, outline) =>
      beached(
        mapIslands(next, (island) => (island.outline === outline ? { ...island, beach: adrift } : island)),
        outline,
      ),
    parted,
  );
}
