import type { Viewer } from '../../../engine/game';
import { copy } from '../../../engine/json';
import type { Random } from '../../../engine/random';
import { assertDefined } from '../../../engine/refusal';
import { cardLimits, offerOf } from './activation/block';
import { type Bout, coachOf, forBoth, moverOf, type StaticData, seats, skaterAt } from './bout';
import { cardOf, type Held, heldOf, hidden, wholeDeck } from './cards/cards';
import { isReal } from './cards/deck';
import { proposeLineUp } from './advice/line-up';
import type { Event } from './events';
import { isSecret, type Question, questionFor } from './questions';
import type { Activation, Coach, Deck, State } from './state';

const faceDown = (cards: Held[]) => cards.map(() => hidden);

function deckView(deck: Deck, own: boolean): Deck {
  return {
    stock: faceDown(deck.stock),
    hand: own ? deck.hand : faceDown(deck.hand),
    laid: deck.laid.map((held) => (own || held === null ? held : hidden)),
    discards: deck.discards,
    buried: own ? deck.buried : faceDown(deck.buried),
    shuffle: deck.shuffle,
    drawn: deck.drawn,
    chores: deck.chores,
    // The count would tell of a card that lies face down.
    seen: {},
  };
}

/** A line-up is public once the jam that it was chosen for has begun. */
function coachView(state: State, coach: Coach, own: boolean): Coach {
  const { player, cards, orders, ledger, chosen, mustLayOut } = coach;
  const revealed = state.phase === 'bench' || state.jam !== null;
  return {
    player,
    cards,
    orders,
    ledger,
    chosen,
    mustLayOut,
    lineUp: own || revealed ? coach.lineUp : null,
    deck: deckView(coach.deck, own),
  };
}

/** D23. Real guards are typed last, so they alone are public before the block is settled. */
function activationView(state: State, activation: Activation, viewer: Viewer): Activation {
  const { seat } = skaterAt(state, activation.skater);
  const isOwn = (owner: number) => !isReal(state, owner) && viewer.seats.includes(owner);
  const { declared, cards, cardsIn, guards, guardsIn } = activation.block;
  return {
    ...activation,
    block: {
      declared,
      cardsIn,
      guardsIn,
      cards: isOwn(1 - seat) ? cards : [],
      guards: isOwn(seat) || isReal(state, seat) ? guards : [],
      ...(isReal(state, 1 - seat) && { faceDown: cards.length }),
    },
  };
}

export function viewOf(state: State, viewer: Viewer): State {
  const { phase, number, half, take, bench, jam, activation, results, timeUp, stopping, forfeits, needs } =
    state;
  return {
    ...{ phase, number, half, take, bench, jam, results, timeUp, stopping, forfeits, needs },
    coaches: forBoth((seat) => coachView(state, coachOf(state, seat), viewer.seats.includes(seat))),
    activation: activation && activationView(state, activation, viewer),
  };
}

export function questionView(question: Question, viewer: Viewer): Question {
  if (
    question.type === 'chance' ||
    question.seat === null ||
    !isSecret(question) ||
    viewer.seats.includes(question.seat)
  )
    return question;
  const { type, key, seat, skater } = question;
  return { type, key, seat, skater, for: question.for };
}

/** Deals the cards that a view hides, at random, into the places where they could be. */
export function sample(staticData: StaticData, view: State, random: Random): State {
  const state = copy(view);
  const bout = { ...staticData, state };
  for (const seat of seats) {
    const coach = coachOf(state, seat);
    if (coach.chosen) coach.lineUp ??= proposeLineUp(bout, seat);
    if (coach.cards === 'real' || state.phase !== 'skating') continue;
    const { deck } = coach;
    for (const skater of state.jam?.skaters ?? []) {
      if (skater.seat === seat && skater.shown) deck.laid[skater.place] = heldOf(skater.shown);
    }
    const known = [...deck.hand, ...deck.laid, ...deck.discards, ...deck.buried];
    const unseen = random.shuffled(wholeDeck.filter((card) => !known.includes(card)));
    const guess = (held: Held) => (held === hidden ? assertDefined(unseen.pop(), 'an unseen card') : held);
    deck.hand = deck.hand.map(guess);
    deck.laid = deck.laid.map((held) => (held === null ? null : guess(held)));
    deck.buried = deck.buried.map(guess);
    deck.stock = unseen.sort((a, b) => a - b);
  }
  guessBlock(bout, random);
  return state;
}

/** Guesses the hidden cards of a block. A blocker who has committed has played at least one. */
function guessBlock(bout: Bout, random: Random): void {
  const { state } = bout;
  const block = state.activation?.block;
  if (block?.faceDown) block.cards = random.shuffled(wholeDeck).slice(0, block.faceDown).map(cardOf);
  delete block?.faceDown;
  if (!block?.cardsIn || block.cards.length > 0) return;
  const { hand } = coachOf(state, 1 - moverOf(state).seat).deck;
  block.cards = hand.slice(0, cardLimits(bout).cards).map(cardOf);
}

/** D23: the keys under which a blocker's real cards were typed, for as long as her block is open. */
export function faceDownKeys(staticData: StaticData, state: State): string[] {
  const { activation } = state;
  if (!activation?.block.cards.length) return [];
  const skater = offerOf(state).by;
  const { seat } = skaterAt(state, skater);
  if (!isReal(state, seat)) return [];
  const { cards } = activation.block;
  return cards.map((_, i) => {
    const block = { ...activation.block, cards: cards.slice(0, i) };
    const then = { ...staticData, state: { ...state, activation: { ...activation, block } } };
    return questionFor(then, { for: 'block-card', seat, skater }).key;
  });
}

/** Shows only that a card was played. Even a warning that it has been seen before would narrow it down. */
export const faceDownEvent = (event: Event): Event | null =>
  event.type === 'block-card' ? { ...event, card: null } : null;
