import { expect, test } from 'vitest';
import { randomBot } from '../../../games/derby/bots/random';
import { same } from '../../../engine/json';
import { seeded } from '../../../engine/random';
import { cardOf, heldOf } from '../../../games/derby/rules/cards/cards';
import { accepted, mixes, refereeFor, wander } from './wander';

/** The same moment, but for all that one seat keeps to itself. */
function twinOf(referee, original, seat, random) {
  const state = structuredClone(original);
  const coach = state.coaches[seat];
  if (state.phase === 'line-ups' && coach.chosen) {
    const question = { type: 'choice', for: 'line-up', seat };
    coach.lineUp = randomBot.decide({ staticData: referee.staticData, view: state, question }, random);
  }
  if (coach.cards === 'real') return state;

  const { deck } = coach;
  const faceUp = (state.jam?.skaters ?? []).flatMap((each) =>
    each.seat === seat && each.shown ? heldOf(each.shown) : [],
  );
  const unseen = [...deck.stock, ...deck.hand, ...deck.laid, ...deck.buried].filter(
    (card) => card !== null && !faceUp.includes(card),
  );
  const swaps = new Map(random.shuffled(unseen).map((card, i) => [card, unseen[i]]));
  for (const pile of ['stock', 'hand', 'laid', 'buried'])
    deck[pile] = deck[pile].map((card) => swaps.get(card) ?? card);

  if (state.activation) {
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
  const reveal = events.findIndex(
    (event) =>
      event.type === 'blocked' ||
      (event.seat === seat && ['lined-up', 'shown', 'block-card'].includes(event.type)),
  );
  const before = reveal < 0 ? events : events.slice(0, reveal);
  const heard = onlookers(seat).map((viewer) => before.map((event) => referee.show.event(event, viewer)));
  return { heard, seen: reveal < 0 && seenOf(referee, state, seat) };
}

/** Another secret answer that looks the same from outside. Undefined if the answer is a public one. */
function twinAnswer(referee, twin, question, answer, random) {
  const { hand, stock } = twin.coaches[question.seat].deck;
  const some = (count) => ({ cards: random.shuffled(hand).slice(0, count) });
  const answers = {
    'line-up': () => randomBot.decide({ staticData: referee.staticData, view: twin, question }, random),
    draw: () => cardOf(random.pick(stock)),
    lay: () => some(answer.cards.length),
    strategist: () => some(answer.cards.length),
    block: () => some(Math.min(1, answer.cards.length)),
    guard: () => some(random.below(3)),
  };
  return answers[question.for]?.();
}

/** `same` is much quicker than `toEqual`, which is left to tell of a difference. */
const expectSame = (a, b, key) => expect(same(a, b) ? null : a, key).toEqual(same(a, b) ? null : b);

test.each(mixes)(
  "with %s and %s decks, nobody else can tell two states apart by a seat's secrets",
  (...cards) => {
    const referee = refereeFor(cards);
    const random = seeded('twins', ...cards);
    const secretAnswers = new Set();
    let twins = 0;

    for (const { state, question, answer, step } of wander(referee, 'secrets')) {
      for (const seat of [0, 1]) {
        const twin = twinOf(referee, state, seat, random);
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
    expect(twins).toBeGreaterThan(dealt ? 500 : 2);
    expect([...secretAnswers].sort()).toEqual(
      dealt ? ['block', 'draw', 'guard', 'lay', 'line-up', 'strategist'] : ['line-up'],
    );
  },
);

test.each(mixes)('with %s and %s decks, a sampled state is sound and looks the same', (...cards) => {
  const referee = refereeFor(cards);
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
});
