import { type Card, tallyCard } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { type Bout, coachOf, jamOf, type Play, skaterAt } from '../bout';
import { cardOf, type Held, heldOf, hidden, wholeDeck } from './cards';
import { presetOf } from '../presets';
import { has, onTrack } from '../skaters';
import type { Deck, Skater, State } from '../state';
import { pivotPost, posts } from '../track';

export const deckOf = (state: State, seat: Seat): Deck => coachOf(state, seat).deck;

/** D41: the seat whose deck has the stock and the discards that this one uses. */
export const keeperOf = (state: State, seat: Seat): Seat => (state.jam?.sharedDeck ? 0 : seat);

/** The parts of a deck that two coaches may share. */
export const pilesOf = (state: State, seat: Seat): Omit<Deck, 'hand' | 'laid' | 'chores'> =>
  deckOf(state, keeperOf(state, seat));

export const isReal = (state: State, seat: Seat): boolean => coachOf(state, seat).cards === 'real';

/** D11. */
export const freshDeck = (real: boolean, shuffle: number): Deck => ({
  stock: wholeDeck.map((card) => (real ? hidden : card)),
  hand: [],
  laid: posts.map(() => null),
  discards: [],
  buried: [],
  shuffle,
  drawn: 0,
  chores: [],
  seen: {},
});

/** D3, D11, D36. */
export function handSize(bout: Bout, seat: Seat): number {
  const own = onTrack(jamOf(bout.state)).filter((skater) => skater.seat === seat);
  const tactician = own.some((skater) => skater.post === pivotPost && has(bout, skater, 'Tactician'));
  return (presetOf(bout).handSize ?? 2 * own.length) + Number(tactician);
}

function removeFrom(pile: Held[], held: Held): void {
  const place = pile.indexOf(held);
  pile.splice(assertDefined(place < 0 ? null : place, `card ${held} in its pile`), 1);
}

/** D11. It is called before each draw. */
export function remakeIfEmpty({ state, events }: Play, seat: Seat): void {
  const deck = pilesOf(state, seat);
  if (deck.stock.length > 0) return;
  const stock = [...deck.discards, ...deck.buried].sort((a, b) => a - b);
  Object.assign(deck, { stock, discards: [], buried: [], shuffle: deck.shuffle + 1, drawn: 0, seen: {} });
  events.push({ type: 'remade', rule: 'D11', seat });
}

function takeFromStock(state: State, seat: Seat, held: Held): Held {
  const piles = pilesOf(state, seat);
  removeFrom(piles.stock, held);
  piles.drawn += 1;
  return held;
}

/** D11, D41: a card goes to the hand, or face down on the skater whom it is drawn for. */
export function drawCard(state: State, seat: Seat, skater: number | null, held: Held): void {
  const deck = deckOf(state, seat);
  takeFromStock(state, seat, held);
  if (skater === null) deck.hand.push(held);
  else deck.laid[skaterAt(state, skater).place] = held;
}

export function takeFromHand(deck: Deck, held: Held): Held {
  removeFrom(deck.hand, held);
  return held;
}

/** A Strategist's discards go uncounted, so a real deck may be remade up to three cards before the count says. */
const countSlack = 3;

/** Notes a real card that has been shown. The count only advises: the table is the truth. */
export function noteShown({ state, events }: Play, seat: Seat, card: Card): void {
  const deck = pilesOf(state, seat);
  if (!isReal(state, seat)) return;
  deck.seen = { ...deck.seen };
  if (tallyCard(deck.seen, card, 1) && deck.stock.length > countSlack) {
    events.push({ type: 'odd-card', rule: 'D11', seat, card });
  }
}

/** Plays a card face up, from the hand or the top of the deck, onto the discards. */
export function playCard(play: Play, seat: Seat, card: Card, from: 'hand' | 'deck'): void {
  const { state } = play;
  const held = isReal(state, seat) ? hidden : heldOf(card);
  if (from === 'hand') takeFromHand(deckOf(state, seat), held);
  else takeFromStock(state, seat, held);
  pilesOf(state, seat).discards.push(held);
  noteShown(play, seat, card);
  if (state.activation) state.activation.played[seat] = true;
}

/** Her speed card, if the app knows it. */
export function speedCardOf(state: State, skater: Skater): Card | null {
  const held = deckOf(state, skater.seat).laid[skater.place] ?? hidden;
  return held === hidden ? skater.shown : cardOf(held);
}

/** Takes her speed card off the table. False if she had none. */
export function discardSpeedCard(state: State, skater: Skater, faceUp: boolean): boolean {
  const deck = deckOf(state, skater.seat);
  const held = deck.laid[skater.place] ?? null;
  if (held !== null) pilesOf(state, skater.seat)[faceUp ? 'discards' : 'buried'].push(held);
  deck.laid[skater.place] = null;
  skater.shown = null;
  return held !== null;
}
