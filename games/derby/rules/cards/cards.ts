import { z } from 'zod';
import { type Card, fullDeck, type Rank, ranks } from '../../../../engine/cards';
import { assertDefined } from '../../../../engine/refusal';

/** A card in a deck or a hand: its place in a full deck, or `hidden` when it is real or someone else's. */
export const heldSchema = z.int().min(-1).max(51);
export type Held = number;
export const hidden = -1;

export const wholeDeck: readonly Held[] = [...fullDeck.keys()];

export const cardOf = (held: Held): Card => assertDefined(fullDeck[held], `card ${held}`);

export const heldOf = (card: Card): Held =>
  fullDeck.findIndex(({ rank, suits }) => rank === card.rank && suits === card.suits);

/** D11: the ace is low. */
export const ranksInOrder: readonly Rank[] = ['A', ...ranks.filter((rank) => rank !== 'A')];
export const king = ranksInOrder.length;

export const valueOf = ({ rank }: Card): number => (rank === 'joker' ? 0 : ranksInOrder.indexOf(rank) + 1);

const values = fullDeck.map(valueOf);
export const valueOfHeld = (held: Held): number => assertDefined(values[held], `card ${held}`);

/** Also how an attribute of 11 is written (D2). */
export const rankName = (value: number): Rank => assertDefined(ranksInOrder[value - 1], `rank ${value}`);

export const isPicture = (card: Card): boolean => valueOf(card) > 10;
