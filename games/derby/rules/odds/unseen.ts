import { type Card, fullDeck } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { same } from '../../../../engine/json';
import { type Bout, jamOf, moverOf, seats } from '../bout';
import { cardOf, type Held, heldOf, hidden, wholeDeck } from '../cards/cards';
import { deckOf, isReal, keeperOf, pilesOf } from '../cards/deck';
import { presetOf } from '../presets';
import type { State } from '../state';

/** The coach whose knowledge the odds may use, or null for what the whole room knows. A Console's view can hold more. */
export type Knower = Seat | null;

/** The cards of a seat's that lie face up in the block being played. */
function onTheTable(state: State, seat: Seat): Card[] {
  const block = state.activation?.block;
  if (!block?.shown) return [];
  return moverOf(state).seat === seat ? block.guards : block.cards;
}

/** The cards of a seat's deck that the knower has not seen. A real deck is not counted, but for what lies on the table. */
export function unseenCards(bout: Bout, seat: Seat, knower: Knower): Card[] {
  const { state } = bout;
  if (isReal(state, seat)) {
    const shown = onTheTable(state, seat);
    return fullDeck.filter((card) => !shown.some((each) => same(each, card)));
  }
  const sharers: Seat[] = seats.filter((each) => keeperOf(state, each) === keeperOf(state, seat));
  const seen: (Held | null)[] = [...pilesOf(state, seat).discards];
  for (const skater of jamOf(state).skaters)
    if (skater.shown && sharers.includes(skater.seat)) seen.push(heldOf(skater.shown));
  if (knower !== null && sharers.includes(knower)) {
    const { hand, laid, buried } = deckOf(state, knower);
    seen.push(...hand, ...buried, ...(presetOf(bout).speedCard === 'laid' ? laid : []));
  }
  return wholeDeck.filter((held) => !seen.includes(held)).map(cardOf);
}

/** D11: what a dealt deck will be remade from, as far as the knower can tell. */
export function cardsToRemake({ state }: Bout, seat: Seat, knower: Knower): Card[] {
  const { discards, buried } = pilesOf(state, seat);
  return [...discards, ...(knower === seat ? buried : [])].filter((held) => held !== hidden).map(cardOf);
}

/** A hand of which only the size is known. It is taken to be any so many of the unseen cards, each as likely as another. */
export interface HiddenHand {
  size: number;
  unseen: Card[];
}

/** D23: a real blocker's cards have left her hand, but are still hidden while they lie face down. */
export function hiddenHand(bout: Bout, seat: Seat, knower: Knower): HiddenHand {
  const { state } = bout;
  const faceDown = state.activation && moverOf(state).seat !== seat ? state.activation.block.faceDown : 0;
  return { size: deckOf(state, seat).hand.length + (faceDown ?? 0), unseen: unseenCards(bout, seat, knower) };
}

/** The chance that a hand holds no card of some kind. */
export function holdsNone({ size, unseen }: HiddenHand, isOfKind: (card: Card) => boolean): number {
  const others = unseen.filter((card) => !isOfKind(card)).length;
  if (others < size) return 0;
  let chance = 1;
  for (let drawn = 0; drawn < size; drawn++) chance *= (others - drawn) / (unseen.length - drawn);
  return chance;
}
