import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import { hasRepeats } from '../../../../engine/lists';
import { type Refusal, assertDefined } from '../../../../engine/refusal';
import { ask, type Bout, coachOf, jamOf, type Play, type Next, seats, skaterAt } from '../bout';
import { presetOf } from '../presets';
import { refuse } from '../refusals';
import { type Held, heldSchema, hidden } from './cards';
import { deckOf, drawCard, freshDeck, handSize, isReal, keeperOf, remakeIfEmpty, takeFromHand } from './deck';
import type { Event } from '../events';
import { canCallOn, onTrack } from '../skaters';
import type { Need, Skater, State } from '../state';

export const cardsSchema = z.strictObject({ cards: z.array(heldSchema).max(5) });

/** D4. */
export const mostChanged = 3;

/** D38: a jammer whose coach holds fewer first draws up to this. */
export const cardsForAMove = 2;

/** D4, D11, D12: shuffles a whole deck, fills the hand, lays the speed cards and fills it again. */
function dealTo(play: Play, seat: Seat, strategist: boolean): void {
  const { state } = play;
  const coach = coachOf(state, seat);
  const real = coach.cards === 'real';
  coach.deck = freshDeck(real, coach.deck.shuffle + 1);
  if (keeperOf(state, seat) !== seat) coach.deck.stock = [];
  const changes = strategist && !real && canCallOn(play, seat, 'Strategist');
  coach.deck.chores = changes ? ['fill', 'strategist', 'fill', 'lay', 'fill'] : ['fill', 'lay', 'fill'];
  coach.mustLayOut = real;
  for (const skater of jamOf(state).skaters) if (skater.seat === seat) skater.shown = null;
}

/**
 * Deals afresh to these seats, and to both if they share a deck or did. Returns those that were dealt to.
 * D41: a real deck cannot be shared with a dealt hand.
 */
export function dealAfresh(play: Play, wanted: readonly Seat[], strategist: boolean): readonly Seat[] {
  const { state } = play;
  const jam = jamOf(state);
  const wasShared = jam.sharedDeck;
  jam.sharedDeck = presetOf(play).sharedDeck && isReal(state, 0) === isReal(state, 1);
  const dealt = wasShared || jam.sharedDeck ? seats : wanted;
  for (const seat of dealt) dealTo(play, seat, strategist);
  return dealt;
}

/** A seat's skaters who need a card laid on them. One who has played hers gets the next after her move. */
export function withoutSpeedCard(bout: Bout, seat: Seat): Skater[] {
  if (presetOf(bout).speedCard === 'hand') return [];
  const { state } = bout;
  const { activation } = state;
  const jam = jamOf(state);
  const moving =
    activation && !['speed', 'done'].includes(activation.stage) && jam.skaters[activation.skater];
  const { laid } = deckOf(state, seat);
  return onTrack(jam).filter(
    (skater) => skater.seat === seat && skater !== moving && !skater.ready && laid[skater.place] === null,
  );
}

/** This step's note of what a coach must do with her real deck. */
export function choresOf({ events }: Play, seat: Seat): Extract<Event, { type: 'chores' }> {
  const noted = events.filter((event) => event.type === 'chores').find((event) => event.seat === seat);
  if (noted) return noted;
  const note = { type: 'chores' as const, rule: 'D21', seat, lay: [], draw: 0, discard: [] };
  events.push(note);
  return note;
}

/**
 * Draws and lays cards for a seat. For a real deck the app only keeps count, and tells the coach. A dealt
 * deck may need answers.
 */
function doChoresOf(play: Play, seat: Seat): Need[] {
  const { state } = play;
  const { deck, mustLayOut } = coachOf(state, seat);
  const real = isReal(state, seat);
  const note = () => (real && !mustLayOut ? choresOf(play, seat) : null);

  const dealsOnHer = presetOf(play).speedCard === 'either';

  for (let chore; (chore = deck.chores[0]);) {
    if (chore === 'strategist') return ask('strategist', seat);
    const bare = chore === 'lay' ? withoutSpeedCard(play, seat) : [];
    const first = bare[0] ? jamOf(state).skaters.indexOf(bare[0]) : null;
    const onHer = dealsOnHer ? first : null;
    // D21: with an empty hand, the speed card comes from the deck.
    if (
      onHer !== null ||
      deck.hand.length <
        (chore === 'fill' ? handSize(play, seat) : chore === 'lay' ? bare.length : cardsForAMove)
    ) {
      remakeIfEmpty(play, seat);
      if (!real) return ask('draw', seat, onHer);
      drawCard(state, seat, onHer, hidden);
      const noted = note();
      if (noted && onHer !== null) noted.lay.push(skaterAt(state, onHer).place);
      else if (noted) noted.draw += 1;
    } else if (first === null) deck.chores.shift();
    else if (!real && deck.hand.length > 1) return ask('lay', seat, first);
    else {
      for (const { place } of bare)
        deck.laid[place] = takeFromHand(deck, assertDefined(deck.hand[0], 'a card'));
      note()?.lay.push(...bare.map(({ place }) => place));
    }
  }
  return [];
}

/** Null when both decks are ready. The two coaches do their chores at the same time, unless they share a deck. */
export function doChores(play: Play): Next | null {
  const needs = doChoresOf(play, 0);
  if (needs.length === 0 || !jamOf(play.state).sharedDeck) needs.push(...doChoresOf(play, 1));
  if (needs.length > 0) return needs;
  return play.state.coaches.some(({ mustLayOut }) => mustLayOut) ? ask('lay-out', null) : null;
}

export function checkInHand(state: State, seat: Seat, cards: Held[]): Refusal | null {
  const { hand } = deckOf(state, seat);
  if (hasRepeats(cards)) return refuse('cardTwice');
  return cards.every((card) => card !== hidden && hand.includes(card)) ? null : refuse('notInHand');
}

/** D12, D21: one card for each skater who has none, in the order of their places. */
export function laySpeedCards(play: Play, seat: Seat, cards: Held[]): Refusal | null {
  const { state } = play;
  const bare = withoutSpeedCard(play, seat);
  const deck = deckOf(state, seat);
  const refusal =
    cards.length === bare.length ? checkInHand(state, seat, cards) : refuse('layExactly', bare.length);
  if (refusal) return refusal;
  for (const [i, { place }] of bare.entries())
    deck.laid[place] = takeFromHand(deck, assertDefined(cards[i], 'a card'));
  return null;
}

/** D4. */
export function changeCards({ state, events }: Play, seat: Seat, cards: Held[]): Refusal | null {
  const refusal =
    cards.length > mostChanged ? refuse('tooManyChanged', mostChanged) : checkInHand(state, seat, cards);
  if (refusal) return refusal;
  const deck = deckOf(state, seat);
  deck.buried.push(...cards.map((card) => takeFromHand(deck, card)));
  deck.chores.shift();
  events.push({ type: 'changed-cards', rule: 'D4', seat, count: cards.length });
  return null;
}
