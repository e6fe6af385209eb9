import type { Refusal } from '../../../../../../engine/refusal';
import { type Chart, type Island, type IslandId, islandOf } from '../../../../rules/chart/chart';
import { contains, type Point } from '../../../../rules/chart/geometry';
import { middleOf, rounded, simplified, smoothed, stonesOn } from '../../../../rules/chart/outlines';
import { refuse } from '../../../../rules/refusals';
import { beachName, mapIslands, moveAlone, removeIsland, resetSand } from './land';
import { type Handle, outlineOf, type Part } from './parts';
import {
  inShallows,
  islandsOn,
  isPlain,
  ringRound,
  shallowsOf,
  widened,
  withSand,
  withShallows,
} from './rings';
import { grainOf, onTable, plus, shifted, touch } from './shapes';

const withIsland = (chart: Chart, id: IslandId, change: Partial<Island>): Chart =>
  mapIslands(chart, (island) => (island === islandOf(chart, id) ? { ...island, ...change } : island));

const withStones = (chart: Chart, stones: Point[]): Chart => ({
  ...chart,
  temple: { ...chart.temple, stones },
});

/** Cuts a move short so that `anchor` stays on the table, where its part can still be picked up. */
const allowed = (chart: Chart, anchor: Point, wanted: Point): Point =>
  plus(onTable(chart, plus(anchor, wanted)), [-anchor[0], -anchor[1]]);

/** A beach travels as one piece with its islands and its shallows. */
function moveLand(chart: Chart, beach: number, wanted: Point): Chart {
  const anchor = islandsOn(chart, beach)[0]?.centre ?? chart.beaches[beach]?.outline[0] ?? [0, 0];
  const by = allowed(chart, anchor, wanted);
  const carry = (outline: Point[]) => shifted(outline, by);
  const next = mapIslands(
    withSand(chart, beach, carry(chart.beaches[beach]?.outline ?? []), carry),
    (island) =>
      island.beach === beach
        ? { ...island, centre: plus(island.centre, by), outline: carry(island.outline) }
        : island,
  );
  return chart.temple.beach === beach ? withStones(next, carry(chart.temple.stones)) : next;
}

function moveIsland(chart: Chart, id: IslandId, wanted: Point): Chart {
  const island = islandOf(chart, id);
  if (islandsOn(chart, island.beach).length === 1) return moveLand(chart, island.beach, wanted);
  const by = allowed(chart, island.centre, wanted);
  const next = moveAlone(chart, island, by);
  return id === 'temple' ? withStones(next, shifted(chart.temple.stones, by)) : next;
}

/** Shallows that ring one beach take it along. Any others go alone, and beaches that they leave get their own. */
function moveShallows(chart: Chart, index: number, by: Point): Chart {
  const shoal = chart.shallows[index] ?? [];
  const within = [...chart.beaches.entries()].filter(([, { outline }]) => touch(shoal, outline));
  const owner = within.find(([i]) => shallowsOf(chart, i) === shoal);
  if (owner) return moveLand(chart, owner[0], by);
  const moved = { ...chart, shallows: chart.shallows.with(index, shifted(shoal, by)) };
  return within.reduce((next, [, { outline }]) => inShallows(next, outline), moved);
}

export function move(chart: Chart, part: Part, by: Point): Chart {
  const carried = (points: Point[], index: number) =>
    points.map((at, i) => (i === index ? onTable(chart, plus(at, by)) : at));
  switch (part.kind) {
    case 'island':
      return moveIsland(chart, part.id, by);
    case 'beach':
      return moveLand(chart, part.index, by);
    case 'shallows':
      return moveShallows(chart, part.index, by);
    case 'start':
      return { ...chart, starts: carried(chart.starts, part.index) };
    case 'stone':
      return withStones(chart, carried(chart.temple.stones, part.index));
    case 'exit':
      return { ...chart, exit: onTable(chart, plus(chart.exit, by)) };
  }
}

export const layStones = (chart: Chart): Chart => withStones(chart, stonesOn(chart.temple.outline));

function reshapeIsland(chart: Chart, id: IslandId, outline: Point[]): Chart {
  const was = islandOf(chart, id);
  const sand = chart.beaches[was.beach]?.outline ?? [];
  const isOwn = islandsOn(chart, was.beach).length === 1 && isPlain(chart, sand, was.outline);
  const ring = isOwn ? ringRound(chart, outline, 'beach') : widened(chart, sand, outline, 'beach');
  const stonesHold =
    id === 'temple' && [was.centre, ...chart.temple.stones].every((at) => contains(outline, at));
  const centre = stonesHold ? was.centre : middleOf(outline);
  const next = withIsland(withSand(chart, was.beach, ring), id, { outline, centre });
  return id === 'temple' && !stonesHold ? layStones(next) : next;
}

/** Whatever rings the part follows its new outline. */
function reshape(chart: Chart, part: Part, outline: Point[]): Chart {
  if (part.kind === 'island') return reshapeIsland(chart, part.id, outline);
  if (part.kind === 'beach') return withSand(chart, part.index, outline);
  return part.kind === 'shallows' ? { ...chart, shallows: chart.shallows.with(part.index, outline) } : chart;
}

export const placePoint = (chart: Chart, part: Part, { index, isNew }: Handle, at: Point): Chart =>
  reshape(chart, part, (outlineOf(chart, part) ?? []).toSpliced(index, isNew ? 0 : 1, rounded(at)));

export function removePoint(chart: Chart, part: Part, index: number): Chart | Refusal {
  const outline = outlineOf(chart, part) ?? [];
  return outline.length > 3 ? reshape(chart, part, outline.toSpliced(index, 1)) : refuse('tooFewPoints');
}

/** Drops a quarter of the points or more, keeping as near to the line as that allows. */
export function simplify(chart: Chart, part: Part): Chart | Refusal {
  const outline = outlineOf(chart, part) ?? [];
  for (const tolerance of [0.2, 0.3, 0.5, 0.8, 1.2, 2, 3]) {
    const fewer = simplified(outline, tolerance * grainOf(chart));
    if (fewer.length <= outline.length * 0.75) return reshape(chart, part, fewer);
  }
  return refuse('alreadySimple');
}

export const smooth = (chart: Chart, part: Part): Chart =>
  reshape(chart, part, smoothed(outlineOf(chart, part) ?? []));

/** A beach that is named after an island is renamed with it. */
export function rename(chart: Chart, part: Part, name: string): Chart {
  const renamed = (index: number, change: (was: string) => string) =>
    chart.beaches.map((beach, i) => (i === index ? { ...beach, name: change(beach.name) } : beach));
  if (part.kind === 'beach') return { ...chart, beaches: renamed(part.index, () => name) };
  if (part.kind !== 'island') return chart;
  const island = islandOf(chart, part.id);
  const beaches = renamed(island.beach, (was) => {
    const kind = (['Beach', 'Spar'] as const).find((each) => was === beachName(island.name, each));
    return kind ? beachName(name, kind) : was;
  });
  return { ...withIsland(chart, part.id, { name }), beaches };
}

export function remove(chart: Chart, part: Part): Chart | Refusal {
  if (part.kind === 'island' && part.id !== 'temple') return removeIsland(chart, part.id);
  if (part.kind === 'beach') return resetSand(chart, part.index);
  if (part.kind === 'shallows') return withShallows(chart, chart.shallows[part.index]);
  return refuse('cannotDelete');
}
