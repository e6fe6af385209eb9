import { expect, test } from 'vitest';
import { cardName } from '../../engine/cards';
import { Dealer } from '../../engine/dealer';
import { seeded } from '../../engine/random';
import { card, lagoon } from './sitting';

function dealt(seed, shuffle, count) {
  const { referee, state, question } = lagoon(['dealt']).stay();
  const dealer = new Dealer(referee, seed);
  return Array.from({ length: count }, (_, place) =>
    cardName(dealer.deal(state, question, { pile: 'shoe', shuffle, place })),
  );
}

// A stored game deals on from its seed, so no release may change these.
test('a seed deals the cards that it always has', () => {
  expect(dealt('golden', 0, 8).join(' ')).toBe('7♥ 9♥ K♠ 2♦ 5♦ 10♥ 10♦ J♣');
  expect(dealt('golden', 1, 8).join(' ')).toBe('2♥ Q♠ 2♠ A♦ 7♠ 3♠ 4♥ 5♠');
});

test('the places of one shuffle are one shoe: both aces of spades, and no card three times', () => {
  const copies = Map.groupBy(dealt('any', 0, 78), String);
  expect(copies.get('A♠')).toHaveLength(2);
  expect([...copies.values()].filter(({ length }) => length > 2)).toEqual([]);
});

test('going back and choosing otherwise does not re-roll: the same cards come in the same order', () => {
  const cardsAfter = (move) => {
    const game = lagoon(['dealt', 'dealt'], 'golden');
    const random = seeded(1);
    game.answer(move ?? game.question.proposal);
    while (game.state.dealt.place < 20) game.playOn(random);
    return game.inputs.filter(({ value }) => value.rank).map(({ value }) => cardName(value));
  };
  expect(cardsAfter()).toEqual(dealt('golden', 0, 20));
  expect(cardsAfter({ move: 'give-up' })).toEqual(dealt('golden', 0, 20));
});

test('a dealt card cannot be typed, and a real one cannot be dealt', () => {
  expect(() => lagoon(['dealt']).stay().answer(card('2'))).toThrow('The app deals this one.');
  expect(() => lagoon(['real']).stay().deal()).toThrow('The app does not deal this one.');
});
