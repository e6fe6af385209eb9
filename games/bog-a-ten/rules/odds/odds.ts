import { ranks, suits } from '../../../../engine/cards';
import { sum } from '../../../../engine/lists';
import { bringsCreature } from '../turn/encounters';
import { killChance } from './kill-chance';
import type { StaticData } from '../play';
import { acesOfSpades, cardsKept, otherCards, shoeSize } from '../shoe';
import type { Crew } from '../state';
import { lastStone, stonesLeft } from '../turn/temple';
import { weaponOf } from '../values';

/** B18: the exact chance that a hero and his retainers kill one creature, from a new shoe. */
export function oddsOfKill(men: number, hits: number): number {
  const weapons = Array.from({ length: men }, (_, shooter) => weaponOf(shooter, false));
  return killChance(sum(weapons), men, hits);
}

const templeOdds: number[] = [];

/** B24: the exact chance that someone survives the stones. */
export function oddsOfTemple(men: number, red: number, black: number, stones = lastStone): number {
  if (men === 0) return 0;
  if (stones < men) return 1;
  const place = ((Math.min(red, stones) * 16 + Math.min(black, stones)) * 16 + stones) * 5 + men;
  return (templeOdds[place] ??=
    (oddsOfTemple(men, red, black, stones - 1) +
      oddsOfTemple(red > 0 ? men : men - 1, Math.max(0, red - 1), black, stones - 1) +
      oddsOfTemple(black > 0 ? men : men - 1, red, Math.max(0, black - 1), stones - 1)) /
    3);
}

/** The chance that someone in a crew, as it stands now, survives the stones that it has yet to pass. */
export const templeOddsOf = (crew: Crew): number =>
  oddsOfTemple(crew.men, crew.tokens.red, crew.tokens.black, stonesLeft(crew));

/** B14: the chance that an encounter card from a new shoe is the ace of spades. A joker is only turned again (B35). */
export const oddsOfWaking = acesOfSpades.length / shoeSize;

/** B10: the exact chance that a crew's first encounter card from a new shoe brings anything, Bog-A-Ten included. */
export function oddsOfEncounter(staticData: StaticData, crew: Crew): number {
  const haunted = ranks.flatMap((rank) =>
    suits.filter((suit) => bringsCreature(staticData, crew, rank, suit)),
  );
  const decks = 2;
  return oddsOfWaking + (cardsKept / shoeSize) * ((decks * haunted.length) / otherCards.length);
}
