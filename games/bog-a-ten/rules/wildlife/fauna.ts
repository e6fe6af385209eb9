import { type Rank, ranks, type Suit, suits } from '../../../../engine/cards';
import { assertDefined } from '../../../../engine/refusal';
import type { Terrain } from '../chart/chart';
import type { Options } from '../options';
import { bestiaryHits, type Creature, type CreatureId, creatures, publishedIds } from './creatures';
import type { House, Picture } from './house-rules';
import { basicTable, bestiaryTable, type Cell } from './tables';

export type Species = Creature & { picture: Picture; bounty?: number };

/** What a card brings, and the rule that says so. */
export interface Haunt {
  creature: CreatureId;
  rule: string;
}

/** The creatures of one game, and where they are met, with its options and house rules worked in. */
export interface Fauna {
  creatures: Record<CreatureId, Species>;
  table: Record<Terrain, Partial<Record<Cell, Haunt>>>;
}

/** B10, B33, B34. */
export function publishedHaunt(options: Options, terrain: Terrain, rank: Rank, suit: Suit): Haunt | null {
  const onLand = terrain === 'beach' || terrain === 'island';
  if (options.neanderthals && onLand && rank === '10') return { creature: 'neanderthal', rule: 'B34' };
  const larger = options.bestiary && bestiaryTable[terrain]?.[`${rank}${suit}`];
  if (larger) return { creature: larger, rule: 'B33' };
  const basic = basicTable[terrain][rank];
  return basic ? { creature: basic, rule: 'B10' } : null;
}

function hauntsOn(terrain: Terrain, options: Options, house: House | null): Partial<Record<Cell, Haunt>> {
  const changed: Partial<Record<Cell, CreatureId | null>> = house?.encounters[terrain] ?? {};
  const haunts: Partial<Record<Cell, Haunt>> = {};
  for (const rank of ranks) {
    for (const suit of suits) {
      const cell: Cell = `${rank}${suit}`;
      const own = changed[cell];
      const haunt =
        own === undefined
          ? publishedHaunt(options, terrain, rank, suit)
          : own && { creature: own, rule: 'House' };
      if (haunt && cell !== 'AS') haunts[cell] = haunt;
    }
  }
  return haunts;
}

export function faunaOf(options: Options, house: House | null): Fauna {
  const all: Fauna['creatures'] = {};
  for (const id of publishedIds) {
    const hits = house?.hits[id] ?? (options.bestiary ? bestiaryHits[id] : undefined) ?? creatures[id].hits;
    all[id] = { ...creatures[id], hits, picture: id };
  }
  for (const { id, ...own } of house?.creatures ?? []) all[id] = own;
  const on = (terrain: Terrain) => hauntsOn(terrain, options, house);
  return {
    creatures: all,
    table: { deep: on('deep'), shallows: on('shallows'), beach: on('beach'), island: on('island') },
  };
}

export const speciesOf = ({ fauna }: { fauna: Fauna }, id: CreatureId): Species =>
  assertDefined(fauna.creatures[id], `a creature called ${id}`);

type FireOutcome = 'killed' | 'driven-off' | 'unharmed';

/**
 * B18, B31, B32: the least firepower that kills it or drives it off. One that attacks dead or alive (B34) is not
 * scared, or a weak volley would be safer than one that kills it.
 */
export function firepowerToStop({ hits, undying, simultaneous }: Creature, options: Options): number {
  if (undying) return hits;
  return options.bestiary && hits > 10 && !simultaneous ? Math.ceil((hits * 2) / 3) : hits + 1;
}

/** B18: equal is not enough to kill. */
export function outcomeOfFire(creature: Creature, firepower: number, options: Options): FireOutcome {
  if (firepower > creature.hits && !creature.undying) return 'killed';
  return firepower >= firepowerToStop(creature, options) ? 'driven-off' : 'unharmed';
}
