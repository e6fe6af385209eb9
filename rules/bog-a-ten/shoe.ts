import { type Card, fullDeck, isAceOfSpades, tallyCard } from '../../engine/cards';
import type { Random } from '../../engine/random';
import type { Play } from './play';
import type { Shoe } from './state';

/** B4. */
export const acesOfSpades = [...fullDeck, ...fullDeck].filter(isAceOfSpades);
export const otherCards = [...fullDeck, ...fullDeck].filter((card) => !isAceOfSpades(card));
export const cardsKept = 76;
export const shoeSize = cardsKept + acesOfSpades.length;

/** B4. */
export const buildShoe = (random: Random): Card[] =>
  random.shuffled([...random.shuffled(otherCards).slice(0, cardsKept), ...acesOfSpades]);

export const freshShoe = (): Shoe => ({ turned: 0, seen: {}, spent: false });

/** Counts a card off the players' own shoe. The count only advises: the table is the truth. */
export function countRealCard({ state, events }: Play, card: Card): void {
  const { shoe } = state;
  shoe.turned += 1;
  shoe.spent = false;
  if (tallyCard(shoe.seen, card, 2)) events.push({ type: 'odd-card', rule: 'B4', card });
  if (shoe.turned === shoeSize) {
    state.shoe = { ...freshShoe(), spent: true };
    events.push({ type: 'shoe-empty', rule: 'B4' });
  }
}
