import { cardName, ranks } from '../../engine/cards';
import { refuser } from '../../engine/refusal';

const refuse = refuser({ notHeld: (hand) => `You hold ${hand}.`, noOrder: 'That is no order.' });

/*
 * The smallest game with what a derby needs. Each seat's hand is filled at once, both choose a card in
 * secret, and the higher scores. A seat's standing order, also secret, says which card to propose.
 * Seat 0 holds only hearts and seat 1 only spades, so a leak can be seen in any text.
 */
const suits = ['H', 'S'];
const seats = [0, 1];
const rounds = 3;
const handSize = 3;

const heightOf = ({ rank }) => ranks.indexOf(rank);

function questionsOf({ round, sides }) {
  if (round > rounds) return [];
  const seat = sides.findIndex(({ drawn }) => drawn < handSize + round - 1);
  if (seat >= 0) {
    const draw = { pile: `deck ${seat}`, shuffle: 0, place: sides[seat].drawn };
    const ask = { kind: 'card', need: 'suit', jokers: false };
    return [{ type: 'chance', key: `${round}/${seat}/draw/${draw.place}`, seat, ask, draw, atOnce: true }];
  }
  return sides.flatMap(({ hand, chosen, order }, seat) => {
    const proposal = hand.toSorted((a, b) => heightOf(a) - heightOf(b)).at(order === 'play-low' ? 0 : -1);
    return chosen ? [] : [{ type: 'choice', key: `${round}/${seat}/play`, seat, proposal }];
  });
}

function apply(before, { type, seat }, card) {
  const state = structuredClone(before);
  const side = state.sides[seat];
  if (type === 'chance') {
    side.hand.push(card);
    side.drawn += 1;
    return { state, events: [{ type: 'drew', rule: null, seat, secret: card }] };
  }
  const place = side.hand.findIndex(({ rank }) => rank === card?.rank);
  if (place < 0) return refuse('notHeld', side.hand.map(cardName).join(', '));
  [side.chosen] = side.hand.splice(place, 1);
  const events = [{ type: 'chose', rule: null, seat, secret: side.chosen }];
  const cards = state.sides.map(({ chosen }) => chosen);
  if (cards.every(Boolean)) {
    events.push({ type: 'revealed', rule: null, cards });
    state.sides[heightOf(cards[1]) > heightOf(cards[0]) ? 1 : 0].score += 1;
    for (const each of state.sides) each.chosen = null;
    state.round += 1;
  }
  return { state, events };
}

function command(before, order, seat) {
  if (seat === 'umpire' || !['play-low', 'play-high'].includes(order)) return refuse('noOrder');
  const state = structuredClone(before);
  state.sides[seat].order = order;
  return { state, events: [{ type: 'ordered', rule: null, seat, secret: order }] };
}

const show = {
  state: ({ round, sides }, viewer) => ({
    round,
    sides: sides.map(({ hand, chosen, order, score }, seat) => ({
      cards: hand.length,
      score,
      ...(viewer.seats.includes(seat) && { hand, chosen, order }),
    })),
  }),
  question: (question, viewer) =>
    viewer.seats.includes(question.seat) ? question : { ...question, proposal: undefined },
  event(event, viewer) {
    if (event.type === 'revealed' || viewer.seats.includes(event.seat)) return event;
    return event.type === 'ordered' ? null : { type: event.type, rule: null, seat: event.seat };
  },
};

const newSide = () => ({ hand: [], drawn: 0, chosen: null, order: null, score: 0 });

export const duelReferee = ({ players }) => ({
  staticData: { rounds },
  start: () => ({ state: { round: 1, sides: seats.map(newSide) }, events: [] }),
  questions: questionsOf,
  apply,
  command,
  outcome({ round, sides }) {
    const winner = sides[1].score > sides[0].score ? 1 : 0;
    return round > rounds ? { winners: [winner], places: winner ? [2, 1] : [1, 2] } : null;
  },
  seats: () => players.map((player, seat) => ({ name: `Seat ${seat}`, player, inGame: true })),
  chapter: ({ round }) => round,
  shuffle: (_, { seat }, random) => random.shuffled(ranks.map((rank) => ({ rank, suits: suits[seat] }))),
  show,
  faults: () => [],
});

const asStored = (stored) => stored;
const agreeable = { decide: ({ question }) => question.proposal };

/** A catalogue of this game alone. `changes` replaces parts of the game, and `bot` its bot. */
export const duel = (changes = {}, bot = agreeable) => [
  {
    game: {
      id: 'duel',
      title: 'Duel',
      rulesVersion: 1,
      stateVersion: 1,
      setUp: (players) => ({ players }),
      referee: duelReferee,
      migrate: { setup: asStored, state: asStored, event: asStored },
      ...changes,
    },
    bots: { levels: { novice: bot, random: bot } },
  },
];

/** Opens a duel, and waits for the hands to be dealt. */
export async function startDuel({ umpire }, players = ['person', 'person']) {
  await umpire.create(players, 'Duel', 'duel');
  await umpire.settled();
}
