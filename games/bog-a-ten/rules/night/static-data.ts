import { ranks, suits } from '../../../../engine/cards';
import { cached } from '../../../../engine/lists';
import { type Chart, isChart, type Lagoon, type Terrain, terrainSchema } from '../chart/chart';
import { grown } from '../chart/outlines';
import type { Night, StaticData } from '../play';
import type { Setup } from '../setup';
import { type Fauna, faunaOf, type Haunt, speciesOf } from '../wildlife/fauna';
import { isNavigable, placeForExit, placeForWreck, sizeOf } from './places';
import type { Beast, Wreck } from './relics';
import { type Twist, twists } from './twists';

/** Routes are remembered by chart, so games on one lagoon with one twist share theirs. */
const twistedCharts = new WeakMap<Chart, Map<Twist, Chart>>();

function twisted(chart: Lagoon, twist: Twist | null): Lagoon {
  if (!isChart(chart) || !twist || (!twist.ebb && !twist.secondExit)) return chart;
  return cached(
    cached(twistedCharts, chart, () => new Map()),
    twist,
    () => ({
      ...chart,
      ...(twist.ebb && { shallows: grown(chart.shallows, twist.ebb * sizeOf(chart)) }),
      ...(twist.secondExit && { secondExit: placeForExit(chart) }),
    }),
  );
}

function haunt({ table }: Fauna, terrain: Terrain, rank: (typeof ranks)[number], by: Haunt): void {
  for (const suit of suits) if (rank !== 'A' || suit !== 'S') table[terrain][`${rank}${suit}`] = by;
}

const highRanks = ['J', 'Q', 'K', 'A'] as const;

export const beastId = (index: number): string => `beast-${index}`;

/** B59: it takes the lowest card that brings its kind on each terrain. A stranger to this lagoon takes one on the beach. */
function release(fauna: Fauna, { name, creature, bounty }: Beast, index: number): void {
  const id = beastId(index);
  fauna.creatures[id] = { ...speciesOf({ fauna }, creature), name, comes: 'single', kind: creature, bounty };
  const brought = (terrain: Terrain, rank: (typeof highRanks)[number]) =>
    fauna.table[terrain][`${rank}H`]?.creature;
  const usual = terrainSchema.options.flatMap((terrain) => {
    const rank = highRanks.find((each) => brought(terrain, each) === creature);
    return rank ? [{ terrain, rank }] : [];
  });
  const isFree = (terrain: Terrain, rank: (typeof highRanks)[number]) =>
    !fauna.creatures[brought(terrain, rank) ?? '']?.kind;
  const home = creature === 'elasmosaur' || creature === 'tylosaur' ? 'deep' : 'beach';
  const spare = highRanks.findLast((rank) => isFree(home, rank)) ?? 'A';
  for (const { terrain, rank } of usual.length > 0 ? usual : [{ terrain: home, rank: spare } as const])
    haunt(fauna, terrain, rank, { creature: id, rule: 'B59' });
}

function moored(chart: Lagoon, wrecks: Wreck[]): Night['wrecks'] {
  if (!isChart(chart)) return [];
  const known = wrecks.map(({ at }) => (at && isNavigable(chart, at) ? at : null));
  const taken = known.filter((at) => at !== null);
  return wrecks.map((wreck, i) => {
    const at = known[i] ?? placeForWreck(chart, taken);
    if (!known[i]) taken.push(at);
    return { ...wreck, at };
  });
}

/** The facts of a game, with its twist and its relics worked in. The relics come before the twist's own. */
export function staticDataOf(setup: Setup): StaticData {
  const twist = setup.twist ? twists[setup.twist] : null;
  const options = twist?.options ? { ...setup.options, ...twist.options } : setup.options;
  const [chart, fauna] = [twisted(setup.chart, twist), faunaOf(options, setup.house)];
  const staticData = { chart, options, fauna, house: setup.house?.name ?? null };
  if (!twist && !setup.relics) return staticData;

  for (const terrain of terrainSchema.options)
    for (const rank of ranks) {
      const creature = twist?.haunts?.[terrain]?.[rank];
      if (creature) haunt(fauna, terrain, rank, { creature, rule: 'B56' });
    }
  [...(setup.relics?.beasts ?? []), ...(twist?.beasts ?? [])].forEach((beast, i) => release(fauna, beast, i));
  const wrecks = moored(chart, [...(setup.relics?.wrecks ?? []), ...(twist?.wrecks ?? [])]);
  const night = {
    twist: setup.twist && twist ? { id: setup.twist, name: twist.name, about: twist.about } : null,
    weather: twist?.perks ?? null,
    grace: twist?.grace ?? 0,
    wrecks,
  };
  return { ...staticData, night };
}
