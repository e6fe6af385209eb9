import { type Card, fullDeck, isAceOfSpades, joker, tallyCard } from '../../../engine/cards';
import type { Source } from '../../../engine/game';
import type { Random } from '../../../engine/random';
import { isInGame } from './crew';
import type { Options } from './options';
import type { Play } from './play';
import type { Shoe, State } from './state';

/** B4. */
export const acesOfSpades = [...fullDeck, ...fullDeck].filter(isAceOfSpades);
export const otherCards = [...fullDeck, ...fullDeck].filter((card) => !isAceOfSpades(card));
export const cardsKept = 76;
/** Without any jokers. */
export const shoeSize = cardsKept + acesOfSpades.length;

export const sizeOf = ({ jokers }: { jokers: number }): number => shoeSize + jokers;
export const cardsLeft = (shoe: Shoe): number => sizeOf(shoe) - shoe.turned;

/** B4. */
export const buildShoe = (random: Random, jokers = 0): Card[] =>
  random.shuffled([
    ...random.shuffled(otherCards).slice(0, cardsKept),
    ...acesOfSpades,
    ...Array.from({ length: jokers }, () => joker),
  ]);

export const freshShoe = (jokers: number): Shoe => ({ turned: 0, seen: {}, spent: false, jokers });

/** B35: the jokers that go into a shoe built now. One that is held stays out of the shoe that it came from. */
export function jokersToShuffle(options: Options, { crews }: State, source: Source): number {
  const held = crews.filter(isInGame).flatMap(({ jokers }) => jokers.filter(({ from }) => from === source));
  return Math.max(0, options.jokers - held.length);
}

function isOneTooMany({ seen, jokers }: Shoe, card: Card): boolean {
  if (card.rank !== 'joker') return tallyCard(seen, card, 2);
  seen.joker = (seen.joker ?? 0) + 1;
  return seen.joker > jokers;
}

/** Counts a card off the players' own shoe. The count only advises: the table is the truth. */
export function countRealCard({ state, options, events }: Play, card: Card): void {
  const { turned, seen, jokers } = state.shoe;
  const shoe = (state.shoe = { turned: turned + 1, seen: { ...seen }, spent: false, jokers });
  if (isOneTooMany(shoe, card)) events.push({ type: 'odd-card', rule: 'B4', card });
  if (cardsLeft(shoe) === 0) {
    state.shoe = { ...freshShoe(jokersToShuffle(options, state, 'real')), spent: true };
    events.push({ type: 'shoe-empty', rule: 'B4' });
  }
}

/** B4: the app builds its own shoe again when it is empty. */
export function countDealtCard({ state, options }: Play): void {
  const { dealt } = state;
  state.dealt =
    dealt.place + 1 < sizeOf(dealt)
      ? { ...dealt, place: dealt.place + 1 }
      : { ...dealt, shuffle: dealt.shuffle + 1, place: 0, jokers: jokersToShuffle(options, state, 'dealt') };
}
