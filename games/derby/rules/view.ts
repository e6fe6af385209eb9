import type { Seat, Viewer } from '../../../engine/game';
import { copy } from '../../../engine/json';
import type { Random } from '../../../engine/random';
import { assertDefined } from '../../../engine/refusal';
import { cardLimits, offerOf } from './activation/block-terms';
import { type Bout, coachOf, forBoth, jamOf, moverOf, of, type StaticData, seats, skaterAt } from './bout';
import { cardOf, type Held, heldOf, hidden, wholeDeck } from './cards/cards';
import { presetOf } from './presets';
import { isReal } from './cards/deck';
import { proposeLineUp } from './advice/line-up';
import type { Event } from './events';
import { setLineUp } from './jam/line-up';
import { isSecret, type Question, questionFor } from './questions';
import type { Activation, Coach, Deck, Jam, State } from './state';
import { jammerPost } from './track';

const faceDown = (cards: Held[]) => cards.map(() => hidden);

/** D42: a card that is dealt to a skater is hidden from her own coach too. */
function deckView(bout: Bout, deck: Deck, own: boolean): Deck {
  const seesLaid = own && presetOf(bout).speedCard === 'laid';
  return {
    stock: faceDown(deck.stock),
    hand: own ? deck.hand : faceDown(deck.hand),
    laid: deck.laid.map((held) => (seesLaid || held === null ? held : hidden)),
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
function coachView(bout: Bout, coach: Coach, own: boolean): Coach {
  const { state } = bout;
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
    deck: deckView(bout, coach.deck, own),
  };
}

/** D23. Real guards are typed last, so they alone are public before both sides are in. */
function activationView(state: State, activation: Activation, viewer: Viewer): Activation {
  if (activation.block.shown) return activation;
  const { seat } = skaterAt(state, activation.skater);
  const isOwn = (owner: number) => !isReal(state, owner) && viewer.seats.includes(owner);
  const { declared, cards, cardsIn, guards, guardsIn, shown, foul } = activation.block;
  return {
    ...activation,
    block: {
      declared,
      cardsIn,
      guardsIn,
      shown,
      foul,
      cards: isOwn(1 - seat) ? cards : [],
      guards: isOwn(seat) || isReal(state, seat) ? guards : [],
      ...(isReal(state, 1 - seat) && { faceDown: cards.length }),
    },
  };
}

/** D37. Real pack cards are turned together, before either is typed. */
function jamView(state: State, jam: Jam, viewer: Viewer): Jam {
  const { bids } = jam;
  if (!bids) return jam;
  const isKnown = (seat: number) => isReal(state, seat) || viewer.seats.includes(seat);
  return {
    ...jam,
    bids: forBoth((seat) => (isKnown(seat) ? of(bids, seat) : { ...of(bids, seat), card: null })),
  };
}

export function viewOf(bout: Bout, viewer: Viewer): State {
  const { state } = bout;
  const { phase, number, half, take, bench, jam, activation, results, timeUp, stopping, forfeits, needs } =
    state;
  return {
    ...{ phase, number, half, take, bench, results, timeUp, stopping, forfeits, needs },
    jam: jam && jamView(state, jam, viewer),
    coaches: forBoth((seat) => coachView(bout, coachOf(state, seat), viewer.seats.includes(seat))),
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
    if (coach.chosen)
      coach.lineUp ??= presetOf(bout).setSkaters
        ? setLineUp(random.below(jammerPost))
        : proposeLineUp(bout, seat);
  }
  const { jam } = state;
  if (!jam || state.phase !== 'skating') return state;
  for (const sharers of jam.sharedDeck ? [seats] : [[0], [1]]) guessDeck(state, sharers, random);
  const { bids } = jam;
  if (bids)
    jam.bids = forBoth((seat) => {
      const { isIn, card } = of(bids, seat);
      return { isIn, card: isIn ? (card ?? cardOf(random.pick(coachOf(state, seat).deck.hand))) : null };
    });
  guessBlock(bout, random);
  return state;
}

/** `sharers` are the seats that play from this deck. The first has its stock. */
function guessDeck(state: State, sharers: readonly Seat[], random: Random): void {
  if (sharers.some((seat) => isReal(state, seat))) return;
  const decks = sharers.map((seat) => coachOf(state, seat).deck);
  for (const { seat, place, shown } of jamOf(state).skaters)
    if (shown && sharers.includes(seat)) coachOf(state, seat).deck.laid[place] = heldOf(shown);
  const known = decks.flatMap((deck) => [...deck.hand, ...deck.laid, ...deck.discards, ...deck.buried]);
  const unseen = random.shuffled(wholeDeck.filter((card) => !known.includes(card)));
  const guess = (held: Held) => (held === hidden ? assertDefined(unseen.pop(), 'an unseen card') : held);
  for (const deck of decks) {
    deck.hand = deck.hand.map(guess);
    deck.laid = deck.laid.map((held) => (held === null ? null : guess(held)));
    deck.buried = deck.buried.map(guess);
  }
  assertDefined(decks[0], 'a deck').stock = unseen.sort((a, b) => a - b);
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

/** D23: the keys under which a blocker's real cards were typed, for as long as they lie face down. */
export function faceDownKeys(staticData: StaticData, state: State): string[] {
  const { activation } = state;
  if (!activation?.block.cards.length || activation.block.shown) return [];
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
