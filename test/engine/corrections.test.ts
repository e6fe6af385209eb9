import { expect, test } from 'vitest';
import { card, lagoon, Sitting } from './sitting';

// In deep water a 2 to 9 is quiet and closes the chain, and a jack is an Elasmosaur of 32 hits.
const twoCrews = () => lagoon(['real', 'real']).stay();

/** Cards that a correction sets aside have still left the real shoe. */
const counting = (ranks) => ({ do: 'set-aside', cards: ranks.split(' ').map((rank) => card(rank)) });

test('a correction leaves the game as if the card had been typed right', () => {
  const game = twoCrews().turns('J 2 3').turns('9 9 9 8');
  expect(game.correct('1/0/fire/1', card('7'))).toEqual([]);
  expect(game.position).toEqual(twoCrews().turns('J 2 3').turns('9 7 9 8').position);
});

test('cards that no longer fit are set aside, and none slides to the next crew', () => {
  const game = twoCrews().turns('J 2 3').turns('9 9');
  expect(game.correct('1/0/encounter/0', card('4'))).toEqual(['1/0/encounter/1', '1/0/fire/0', '1/0/fire/1']);
  expect(game.state.shoe.turned).toBe(5);
  expect(game.cards).toEqual({ '1/0/encounter/0': '4', '1/1/encounter/0': '3' });
  expect(game.position).toEqual(twoCrews().turns('4 3').command(counting('2 9 9')).position);
});

test('missing cards are asked for, and the later ones resume as their questions come up', () => {
  const game = twoCrews().turns('2 3').stay().turns('4');
  expect(game.correct('1/0/encounter/0', card('J'))).toEqual([]);
  expect(game.question.key).toBe('1/0/encounter/1');
  expect(game.turns('5').question.key).toBe('1/0/fire/0');
  expect(game.turns('9 9 9 9').question.key).toBe('2/1/encounter/0');
  expect(game.position).toEqual(twoCrews().turns('J 5 3').turns('9 9 9 9').stay().turns('4').position);
});

test('an answer that the rules now refuse is asked for again, and the cards after it are kept', () => {
  const game = twoCrews()
    .turns('J Q K 2 3')
    .answer({ aim: [0, 1, 2, 2] })
    .turns('9 8');
  expect(game.correct('1/0/encounter/2', card('2'))).toEqual(['1/0/encounter/3', '1/0/aim']);
  expect(game.question.key).toBe('1/0/aim');
  expect(game.answer({ aim: [0, 0, 1, 1] }).state.fight.cards).toEqual([card('9'), card('8')]);
});

test('answers to questions that play has gone past do not wait for ever', () => {
  const game = twoCrews().turns('J 2 J 3').turns('2 2 2 2').turns('5');
  expect(game.question.key).toBe('1/1/fire/0');
  expect(game.correct('1/0/fire/0', card('K'))).toEqual(['1/0/attack/0']);
  expect(game.position.waiting).toEqual([]);
});

test('cards that came in any order stay with their own crews', () => {
  const game = lagoon(['real', 'real', 'real']).stay().turns('J', 2).turns('J', 0).turns('3', 1);
  game.turns('Q', 2).turns('4', 0).turns('5', 2);
  expect(game.correct('1/2/encounter/0', card('6'))).toEqual(['1/2/encounter/1', '1/2/encounter/2']);
  expect(game.state.crews.map(({ met }) => met.length)).toEqual([1, 0, 0]);
  expect(game.question.key).toBe('1/0/fire/0');
});

test('a dealt card that waits for a missing one is kept, though a later crew’s card goes in first', () => {
  const game = lagoon(['real', 'dealt', 'real']).stay().turns('2');
  while (game.question.draw) game.deal();
  const { cards } = game.turns('3');
  expect(game.correct('1/0/encounter/0', card('J'))).toEqual([]);
  expect(game.open).toEqual(['1/0/encounter/1']);
  expect(game.turns('4').cards).toEqual({ ...cards, '1/0/encounter/0': 'J', '1/0/encounter/1': '4' });
});

test('a crew’s later cards wait for its own missing one, while the other crews’ go in', () => {
  const game = lagoon(['real', 'real'], 'seed', { jokers: 1 }).stay().turns('J 2 3');
  expect(game.correct('1/0/encounter/0', card('joker', 'SHDC'))).toEqual([]);
  expect(game.open).toEqual(['1/0/encounter/0/again-1']);
  expect(game.turns('Q').cards).toMatchObject({ '1/0/encounter/1': '2', '1/1/encounter/0': '3' });
});

test('an order that was taken back is taken back again', () => {
  const game = twoCrews().turns('2 3').answer({ move: 'give-up' }).command({ do: 'rethink', seat: 0 }).stay();
  expect(game.correct('1/0/encounter/0', card('4'))).toEqual([]);
  expect(game.open).toEqual(['2/0/encounter/0', '2/1/encounter/0']);
});

test('cards that were skipped are asked for once the volley is no longer certain', () => {
  const game = twoCrews().turns('J 2 3').turns('9').answer({ lot: 'skip' });
  expect(game.correct('1/0/fire/0', card('8'))).toEqual(['1/0/fire/1']);
  expect([game.question.key, game.state.shoe.turned]).toEqual(['1/0/fire/1', 4]);
});

const tokens = { do: 'override', seat: 1, set: { red: 3 } };

test('a command survives, even when the question at which it was given does not', () => {
  const game = twoCrews().turns('J 2 3').turns('9').command(tokens).turns('9');
  game.correct('1/0/encounter/0', card('4'));
  expect(game.position).toEqual(twoCrews().turns('4 3').command(tokens).command(counting('2 9 9')).position);
});

test('a command waits for its place while missing cards are asked for', () => {
  const game = twoCrews().turns('2 3').command(tokens).stay();
  game.correct('1/0/encounter/0', card('J'));
  expect(game.turns('5').turns('9 9 9').state.crews[1].tokens.red).toBe(0);
  expect(game.turns('9').state.crews[1].tokens.red).toBe(3);
  expect(game.question.key).toBe('2/0/encounter/0');
});

test('a correction can be corrected, with the cards that were waiting for it', () => {
  const game = twoCrews().turns('2 3').stay().turns('4');
  game.correct('1/0/encounter/0', card('J'));
  game.turns('5').turns('9');
  expect(game.correct('1/0/encounter/0', card('2'))).toEqual(['1/0/encounter/1', '1/0/fire/0']);
  expect(game.position).toEqual(twoCrews().turns('2 3').stay().turns('4').command(counting('5 9')).position);
});

test('a correction to something that is not a card is refused', () => {
  const game = twoCrews().turns('2 3');
  expect(() => game.correct('1/0/encounter/0', card('joker'))).toThrow('no jokers');
});

test('a seat that has yet to answer does not make the other seat’s waiting cards look passed', () => {
  // Seat 0 is asked throughout. Seat 1 turns a card, another if that was a jack, and then a last one.
  const next = (cards) =>
    cards.last ? [] : !cards.first ? ['first'] : cards.first === 'J' && !cards.extra ? ['extra'] : ['last'];
  const referee = {
    start: () => ({ state: {}, events: [] }),
    chapter: () => 1,
    questions: (cards) => ['other', ...next(cards)].map((key) => ({ type: 'chance', key })),
    apply: (cards, { key }, { rank }) => ({ state: { ...cards, [key]: rank }, events: [] }),
  };
  const game = new Sitting(referee, 'seed');
  const turn = (rank) => game.answer(card(rank), referee.questions(game.state)[1]);
  turn('2');
  turn('3');
  expect(game.correct('first', card('J'))).toEqual([]);
  expect(turn('4').state).toEqual({ first: 'J', extra: '4', last: '3' });
});
