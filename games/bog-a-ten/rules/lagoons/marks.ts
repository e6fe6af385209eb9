import { type Chart, exitRadius } from '../chart/chart';
import {
  contains,
  distance,
  distanceToOutline,
  lengthOf,
  nearestOf,
  nearestOnOutline,
  type Point,
  towards,
} from '../chart/geometry';
import { grown, rounded, simplified } from '../chart/outlines';
import { Pilot } from '../chart/pilot';
import type { Context } from './layout';

/** Somewhere deep by an edge, and a good sail from the temple. Null if the shallows leave no room. */
export function placeExit(
  { width, height, scale, random }: Context,
  shallows: Point[][],
  temple: Point,
): Point | null {
  const inset = exitRadius + 4 * scale;
  const places = Array.from({ length: 40 }, () => {
    const [x, y] = [random.between(inset, width - inset), random.between(inset, height - inset)];
    return rounded(
      random.pick<Point>([
        [inset, y],
        [width - inset, y],
        [x, inset],
        [x, height - inset],
      ]),
    );
  });
  const isClear = (at: Point) =>
    shallows.every((shoal) => !contains(shoal, at) && distanceToOutline(shoal, at) > inset);
  return places.find((at) => distance(at, temple) > 0.36 * width && isClear(at)) ?? null;
}

/** A place for a start mark, and how far a crew would have to sail from it. */
interface StartPlace {
  at: Point;
  toTemple: number;
  toIsland: number;
  /** To the two nearest islands, the temple and the exit, in straight lines. A launch leaves from where it landed. */
  voyage: number;
}

/** How far marks may differ either way: by a share for the temple, and otherwise on a scale of 1. */
const leeway = { toTemple: 0.04, toIsland: 8, voyage: 14 };

/** The least room round each mark as it is added, on a scale of 1, so that a few crews start far apart. */
const leastRoom = [0, 80, 28, 18, 12, 10, 8, 8];

function startPlacesOn(chart: Chart, scale: number): StartPlace[] {
  const { width, height, exit, islands, temple } = chart;
  const pilot = Pilot.of(chart);
  const shores = chart.beaches.map(({ outline }) => simplified(outline, scale));
  const tooShallow = grown(
    chart.shallows.map((shoal) => simplified(shoal, 0.7 * scale)),
    3 * scale,
  );
  const searchable = new Set(islands.map(({ beach }) => beach));
  const landing = (beach: number, from: Point) => nearestOnOutline(shores[beach] ?? [], from);

  const startPlaceAt = (at: Point): StartPlace | null => {
    if (distance(at, exit) < exitRadius + 10 * scale || tooShallow.some((shoal) => contains(shoal, at)))
      return null;
    const templeShore = landing(temple.beach, at);
    const toTemple = distance(at, templeShore);
    if (toTemple < 28 * scale || toTemple > 85 * scale) return null;
    const first = nearestOf(islands, ({ centre }) => distance(at, centre));
    if (!first || !pilot.isClear(at, towards(templeShore, at, 2 * scale))) return null;
    const ashore = landing(first.beach, at);
    const second = nearestOf(
      islands.filter((island) => island !== first),
      ({ beach, centre }) => (beach === first.beach ? 0 : distance(ashore, centre)),
    );
    const next = second ? landing(second.beach, ashore) : ashore;
    const last = landing(temple.beach, next);
    return {
      at,
      toTemple,
      toIsland: Math.min(...[...searchable].map((beach) => distance(at, landing(beach, at)))),
      voyage: lengthOf([at, ashore, next, last, exit]),
    };
  };

  const [step, edge] = [4 * scale, 7 * scale];
  const candidates: (StartPlace | null)[] = [];
  for (let y = edge; y <= height - edge; y += step)
    for (let x = edge; x <= width - edge; x += step) candidates.push(startPlaceAt(rounded([x, y])));
  return candidates.filter((candidate) => candidate !== null);
}

/** Each mark is as far as it can be from those before it. Null if they would be crowded. */
function spreadOver(candidates: StartPlace[], scale: number): { marks: Point[]; room: number } | null {
  const places = candidates.map(({ at }) => at);
  if (places.length < leastRoom.length) return null;
  const marks: Point[] = [];
  const roomAt = (at: Point) => marks.reduce((least, mark) => Math.min(least, distance(mark, at)), Infinity);
  let room = 1;
  for (const least of leastRoom) {
    const isFirst = marks.length === 0;
    const at = nearestOf(places, (each) => (isFirst ? -distance(each, places[0] ?? each) : -roomAt(each)));
    if (!at || roomAt(at) < least * scale) return null;
    if (!isFirst) room *= roomAt(at);
    marks.push(at);
  }
  return { marks, room };
}

/**
 * Eight marks that are roughly level by distance, or null if the land is too lopsided or cramped for that. This decides
 * which land a seed gives, so it must not change. The marks that are played from are those of `fairStarts`.
 */
export function sketchStarts(
  chart: Chart,
  { scale, random }: Pick<Context, 'scale' | 'random'>,
): Point[] | null {
  const candidates = startPlacesOn(chart, scale);
  const peersOf = (model: StartPlace) =>
    candidates.filter(
      ({ toTemple, toIsland, voyage }) =>
        Math.abs(toTemple / model.toTemple - 1) <= leeway.toTemple &&
        Math.abs(toIsland - model.toIsland) <= leeway.toIsland * scale &&
        Math.abs(voyage - model.voyage) <= leeway.voyage * scale,
    );
  const choices = random
    .shuffled(candidates)
    .slice(0, 250)
    .flatMap((model) => spreadOver(peersOf(model), scale) ?? []);
  return nearestOf(choices, ({ room }) => -room)?.marks ?? null;
}
