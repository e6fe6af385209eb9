import { type Card, isAceOfSpades, type Rank, suitOf } from '../../../../engine/cards';
import { cached } from '../../../../engine/lists';
import type { Random } from '../../../../engine/random';
import { type Terrain, terrainSchema } from '../../rules/chart/chart';
import type { StaticData } from '../../rules/play';
import { buildShoe } from '../../rules/shoe';
import { isHigh, tokensFor, valueOf } from '../../rules/values';
import { packSizes } from '../../rules/wildlife/creatures';
import { firepowerToStop, type Species, speciesOf } from '../../rules/wildlife/fauna';

export type Foe = Species & { stoppedAt: number; isShark: boolean };

/** A card with all that it could mean worked out. */
export interface SampledCard {
  value: number;
  high: boolean;
  wakes: boolean;
  pack: number;
  tokens: number;
  red: boolean;
  brings: Partial<Record<Terrain, Foe>>;
}

const shoesSampled = 80;

export function foeOf(staticData: StaticData, id: string): Foe {
  const species = speciesOf(staticData, id);
  return { ...species, stoppedAt: firepowerToStop(species, staticData.options), isShark: id === 'shark' };
}

function meaningOf(staticData: StaticData, card: Card): SampledCard {
  const rank: Rank = card.rank === 'joker' ? 'A' : card.rank;
  const brings: SampledCard['brings'] = {};
  for (const terrain of terrainSchema.options) {
    const haunt = staticData.fauna.table[terrain][`${rank}${suitOf(card)}`];
    brings[terrain] = haunt && foeOf(staticData, haunt.creature);
  }
  return {
    value: valueOf(card),
    high: isHigh(card),
    wakes: isAceOfSpades(card),
    pack: packSizes[rank],
    tokens: tokensFor(card),
    red: 'HD'.includes(card.suits),
    brings,
  };
}

/** Many shoes, one after another. */
export function sampleCards(staticData: StaticData, random: Random): SampledCard[] {
  const meanings = new Map<Card, SampledCard>();
  return Array.from({ length: shoesSampled }, () => buildShoe(random)).flatMap((shoe) =>
    shoe.map((card) => cached(meanings, card, () => meaningOf(staticData, card))),
  );
}
