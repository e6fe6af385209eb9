import { z } from 'zod';

export const ranks = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export type Rank = (typeof ranks)[number];

export const suits = ['S', 'H', 'D', 'C'] as const;
export type Suit = (typeof suits)[number];

/** What is known of a card's suit: the suits that it may still be. */
const suitSets = [...suits, 'SC', 'HD', 'HDC', 'SHDC'] as const;
export type SuitSet = (typeof suitSets)[number];
export const anySuit = 'SHDC';

export const cardSchema = z.strictObject({ rank: z.enum([...ranks, 'joker']), suits: z.enum(suitSets) });
export type Card = z.infer<typeof cardSchema>;

export const joker: Card = { rank: 'joker', suits: anySuit };

export const fullDeck: readonly Card[] = suits.flatMap((suit) =>
  ranks.map((rank) => ({ rank, suits: suit })),
);

/** How much a rule needs to know about a card, beyond its rank. */
export type Need = 'rank' | 'colour' | 'spades' | 'black-suit' | 'suit';

/** The kinds of suit that each need tells apart. */
export const distinctions = {
  rank: [anySuit],
  colour: ['HD', 'SC'],
  spades: ['S', 'HDC'],
  'black-suit': ['HD', 'S', 'C'],
  suit: suits,
} as const satisfies Record<Need, readonly SuitSet[]>;

/** A bit for each suit. */
const suitBits: Record<SuitSet, number> = { S: 1, H: 2, D: 4, C: 8, SC: 9, HD: 6, HDC: 14, SHDC: 15 };

export const isWithin = (inner: SuitSet, outer: SuitSet): boolean =>
  (suitBits[inner] & ~suitBits[outer]) === 0;

export const meetsNeed = (known: SuitSet, need: Need): boolean =>
  distinctions[need].some((kind) => isWithin(known, kind));

/** The least that must be known of a card's suit, to know what it brings. */
export function leastNeed(brings: (suit: Suit) => unknown): Need {
  const [spade, heart, diamond, club] = suits.map((suit) => brings(suit));
  if (heart !== diamond) return 'suit';
  if (spade === club) return spade === heart ? 'rank' : 'colour';
  return heart === club ? 'spades' : 'black-suit';
}

export function colourOf(card: Card): 'red' | 'black' | null {
  if (isWithin(card.suits, 'HD')) return 'red';
  return isWithin(card.suits, 'SC') ? 'black' : null;
}

/** The first suit that a card may be, which is its suit once that is known. */
export const suitOf = (card: Card): Suit => suits.find((suit) => card.suits.includes(suit)) ?? 'S';

export const isAceOfSpades = (card: Card): boolean => card.rank === 'A' && card.suits === 'S';

/** The keys of a count, made once because looking up a newly made string is slow. */
const tallyNames = new Map(
  cardSchema.shape.rank.options.map((rank) => [rank, suitSets.map((each) => rank + each)]),
);

/**
 * Adds a real card to a count of those seen, and says whether that is more than so many decks hold: one deck
 * has one 7♥, two red sevens and four sevens.
 */
export function tallyCard(seen: Record<string, number>, card: Card, decks: number): boolean {
  const names = tallyNames.get(card.rank) ?? [];
  const name = names[suitSets.indexOf(card.suits)] ?? '';
  seen[name] = (seen[name] ?? 0) + 1;
  const counts = names.map((each) => (Object.hasOwn(seen, each) ? (seen[each] ?? 0) : 0));
  // Its own suits have the lowest of the limits that apply.
  if (counts.reduce((sum, each) => sum + each) <= decks * card.suits.length) return false;
  const count = (outer: SuitSet) =>
    suitSets.reduce((sum, inner, i) => sum + (isWithin(inner, outer) ? (counts[i] ?? 0) : 0), 0);
  return suitSets.some((outer) => isWithin(card.suits, outer) && count(outer) > decks * outer.length);
}

const symbols: Partial<Record<SuitSet, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };

export const suitSymbol = (card: Card): string => symbols[card.suits] ?? '';

/** "7♥", "red 7" or "7": as much as is known. */
export function cardName(card: Card): string {
  if (card.rank === 'joker') return 'joker';
  const symbol = suitSymbol(card);
  const colour = colourOf(card);
  return colour && !symbol ? `${colour} ${card.rank}` : card.rank + symbol;
}
