import { z } from 'zod';
import { type Card, cardSchema, meetsNeed, type Need, type Rank } from './cards';
import { same } from './json';
import { isRefusal, read, type Refusal, refuse } from './refusal';

/** A card, and how much of it the rules need. */
export interface CardAsk {
  kind: 'card';
  need: Need;
  /** Ranks that need more or less than the rest. */
  except?: Partial<Record<Rank, Need>>;
  jokers: boolean;
  /** What may be said in place of a card, to decline or to end a list. */
  instead?: Lot;
}

/** One of a few things drawn blind, such as a straw or a ball. */
interface LotAsk {
  kind: 'lot';
  lots: readonly Lot[];
}

export interface Lot {
  id: string;
  label: string;
  /** The key that types it: a capital letter, a digit, a space or 'Enter'. */
  key: string;
  /** For an offer that only saves turning cards, so that there is nothing to decide. */
  isFree?: true;
}

export type Ask = CardAsk | LotAsk;

const lotSchema = z.strictObject({ lot: z.string().max(60) });

/** The answer to a chance question. */
export type Drawn = Card | z.infer<typeof lotSchema>;

export const needFor = (ask: CardAsk, rank: Card['rank']): Need =>
  rank === 'joker' ? 'rank' : (ask.except?.[rank] ?? ask.need);

export function readCard(ask: CardAsk, input: unknown): Card | Refusal {
  const card = read(cardSchema, input, 'a card');
  if (isRefusal(card)) return card;
  if (card.rank === 'joker' && !ask.jokers) return refuse('noJokers');
  const need = needFor(ask, card.rank);
  return meetsNeed(card.suits, need) ? card : refuse('cardTooVague', need);
}

export function readDrawn(ask: Ask, input: unknown): Drawn | Refusal {
  if (ask.kind === 'card') {
    const { instead } = ask;
    return instead && same(input, { lot: instead.id }) ? { lot: instead.id } : readCard(ask, input);
  }
  const drawn = read(lotSchema, input, 'a straw, a ball or another lot');
  if (isRefusal(drawn) || ask.lots.some((lot) => lot.id === drawn.lot)) return drawn;
  return refuse('notALot', ask.lots.map((lot) => lot.label).join(', '));
}
