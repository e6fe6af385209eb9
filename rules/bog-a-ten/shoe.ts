import { type Card, distinctions, fullDeck, isAceOfSpades, isWithin } from '../../engine/cards';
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

const suitSets = [...new Set(Object.values(distinctions).flat())];

/** Two decks hold two of each card: so four red sevens, and eight sevens in all. */
function holdsTooMany({ seen }: Shoe, card: Card): boolean {
  const count = (outer: Card['suits']) =>
    suitSets.reduce((sum, inner) => sum + (isWithin(inner, outer) ? (seen[card.rank + inner] ?? 0) : 0), 0);
  return suitSets.some((outer) => isWithin(card.suits, outer) && count(outer) > 2 * outer.length);
}

/** Counts a card off the players' own shoe. The count only advises: the table is the truth. */
export function countRealCard({ state, events }: Play, card: Card): void {
  const { shoe } = state;
  const name = card.rank + card.suits;
  shoe.turned += 1;
  shoe.spent = false;
  shoe.seen[name] = (shoe.seen[name] ?? 0) + 1;
  if (holdsTooMany(shoe, card)) events.push({ type: 'odd-card', rule: 'B4', card });
  if (shoe.turned === shoeSize) {
    state.shoe = { ...freshShoe(), spent: true };
    events.push({ type: 'shoe-empty', rule: 'B4' });
  }
}
