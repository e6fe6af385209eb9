import { expect, test } from 'vitest';
import { randomBot } from '../../../games/derby/bots/random';
import { same } from '../../../engine/json';
import { seeded } from '../../../engine/random';
import { cardLimits } from '../../../games/derby/rules/activation/block-terms';
import { cardOf, heldOf } from '../../../games/derby/rules/cards/cards';
import { pilesOf } from '../../../games/derby/rules/cards/deck';
import { accepted, refereeFor, tables, wander } from './wander';

/** The same moment, but for all that one seat keeps to itself. `due` is a card that has to stay in the deck. */
function twinOf(referee, original, seat, random, due) {
  const state = structuredClone(original);
  const coach = state.coaches[seat];
  if (state.phase === 'line-ups' && coach.lineUp?.pivotAt !== undefined)
    coach.lineUp.pivotAt = random.below(4);
  else if (state.phase === 'line-ups' && coach.chosen) {
    const question = { type: 'choice', for: 'line-up', seat };
    coach.lineUp = randomBot.decide({ staticData: referee.staticData, view: state, question }, random);
  }
  if (coach.cards === 'real') return state;

  const { deck } = coach;
  const faceUp = (state.jam?.skaters ?? []).flatMap((each) =>
    each.seat === seat && each.shown ? heldOf(each.shown) : [],
  );
  const piles = [pilesOf(state, seat).stock, deck.hand, deck.laid, deck.buried];
  const unseen = piles.flat().filter((card) => card !== null && card !== due && !faceUp.includes(card));
  const swaps = new Map(random.shuffled(unseen).map((card, i) => [card, unseen[i]]));
  for (const pile of piles) pile.splice(0, pile.length, ...pile.map((card) => swaps.get(card) ?? card));

  if (state.jam?.bids?.[seat].isIn) state.jam.bids[seat] = { isIn: true, card: cardOf(deck.hand[0]) };
  if (state.activation && !state.activation.block.shown) {
    const { block, skater } = state.activation;
    const guarding = state.jam.skaters[skater].seat === seat;
    if (guarding && block.guardsIn) block.guards = deck.hand.slice(0, random.below(3)).map(cardOf);
    if (!guarding && block.cardsIn) block.cards = deck.hand.slice(0, 1).map(cardOf);
  }
  return state;
}

const onlookers = (seat) => [{ seats: [] }, { seats: [1 - seat] }];

const seenOf = (referee, state, seat) =>
  onlookers(seat).map((viewer) => [
    referee.show.state(state, viewer),
    referee.questions(state).map((question) => referee.show.question(question, viewer)),
  ]);

/** What the others learn from a step, up to the moment when the rules turn one of that seat's secrets face up. */
function learntFrom(referee, { state, events }, seat) {
  const isShown = state.activation?.block.shown || events.some(({ type }) => type === 'blocked');
  const reveal = events.findIndex(
    (event) =>
      event.type === 'blocked' ||
      (isShown && event.type === 'block-card') ||
      (event.seat === seat && ['lined-up', 'shown', 'block-card', 'pack-card'].includes(event.type)),
  );
  const before = reveal < 0 ? events : events.slice(0, reveal);
  const heard = onlookers(seat).map((viewer) => before.map((event) => referee.show.event(event, viewer)));
  return { heard, seen: reveal < 0 && !isShown && seenOf(referee, state, seat) };
}

/** Another secret answer that looks the same from outside. Undefined if the answer is a public one. */
function twinAnswer(referee, twin, question, answer, random) {
  const { hand } = twin.coaches[question.seat].deck;
  const { stock } = pilesOf(twin, question.seat);
  const some = (count) => ({ cards: random.shuffled(hand).slice(0, count) });
  const answers = {
    'line-up': () => randomBot.decide({ staticData: referee.staticData, view: twin, question }, random),
    start: () => ({ pivotAt: random.below(4) }),
    pace: () => some(1),
    draw: () => cardOf(random.pick(stock)),
    lay: () => some(answer.cards.length),
    strategist: () => some(answer.cards.length),
    block: () => some(Math.min(1, answer.cards.length)),
    guard: () => some(random.below(1 + cardLimits({ ...referee.staticData, state: twin }).guards)),
  };
  return answers[question.for]?.();
}

/** `same` is much quicker than `toEqual`, which is left to tell of a difference. */
const expectSame = (a, b, key) => expect(same(a, b) ? null : a, key).toEqual(same(a, b) ? null : b);

/** The secret answers of each preset: those of any coach, and those of one with a dealt hand. */
const secretsIn = {
  full: [['line-up'], ['block', 'draw', 'guard', 'lay', 'strategist']],
  'club-night': [['line-up'], ['block', 'draw', 'guard', 'pace', 'strategist']],
  rookie: [['start'], ['block', 'draw', 'guard']],
};

test.each(tables)(
  "in a %s bout with %s and %s decks, nobody else can tell two states apart by a seat's secrets",
  (preset, ...cards) => {
    const referee = refereeFor(cards, { preset, ...(preset === 'rookie' && { jamRounds: 2 }) });
    const random = seeded('twins', ...cards);
    const secretAnswers = new Set();
    let twins = 0;

    for (const { state, question, answer, step } of wander(referee, 'secrets')) {
      for (const seat of [0, 1]) {
        const twin = twinOf(referee, state, seat, random, question.draw && heldOf(answer));
        twins += Number(!same(twin, state));
        expect(referee.faults(twin)).toEqual([]);
        expectSame(seenOf(referee, twin, seat), seenOf(referee, state, seat), question.key);

        const own = question.seat === seat;
        const given = own ? twinAnswer(referee, twin, question, answer, random) : answer;
        if (given === undefined) continue;
        if (own) secretAnswers.add(question.for);
        const asked = referee.questions(twin).find(({ key }) => key === question.key);
        const twinStep = accepted(referee.apply(twin, asked, given), asked);
        expectSame(learntFrom(referee, twinStep, seat), learntFrom(referee, step, seat), question.key);
      }
    }
    const dealt = cards.includes('dealt');
    expect(twins).toBeGreaterThan(dealt ? (preset === 'full' ? 500 : 200) : preset === 'rookie' ? 0 : 2);
    expect(secretAnswers).toEqual(new Set(secretsIn[preset].slice(0, dealt ? 2 : 1).flat()));
  },
);

test('D42: not even her own coach can tell which card lies face down on a rookie', () => {
  const referee = refereeFor(['dealt', 'dealt'], { preset: 'rookie', jamRounds: 2 });
  const viewer = { seats: [0, 1] };
  const seen = (state) => [
    referee.show.state(state, viewer),
    referee.questions(state).map((question) => referee.show.question(question, viewer)),
  ];
  let twins = 0;
  for (const { state, question } of wander(referee, 'face down')) {
    const twin = structuredClone(state);
    const { stock } = pilesOf(twin, 0);
    for (const [i, { seat, place, shown }] of (twin.jam?.skaters ?? []).entries()) {
      const { laid } = twin.coaches[seat].deck;
      if (!shown && laid[place] !== null && i < stock.length)
        [laid[place], stock[i]] = [stock[i], laid[place]];
    }
    twins += Number(!same(twin, state));
    expectSame(seen(twin), seen(state), question.key);
  }
  expect(twins).toBeGreaterThan(200);
});

test.each(tables)(
  'in a %s bout with %s and %s decks, a sampled state is sound and looks the same',
  (preset, ...cards) => {
    const referee = refereeFor(cards, { preset, ...(preset === 'rookie' && { jamRounds: 2 }) });
    const random = seeded('samples', ...cards);
    for (const { state, question } of wander(referee, 'samples')) {
      const viewer = { seats: random.pick([[], [0], [1]]) };
      const view = referee.show.state(state, viewer);
      const sampled = referee.sample(view, random);
      expect(referee.faults(sampled), question.key).toEqual([]);
      expectSame(referee.show.state(sampled, viewer), view, question.key);
      const [asked] = referee.questions(sampled);
      if (asked.type === 'choice') accepted(referee.apply(sampled, asked, asked.proposal), asked);
    }
  },
);
