import { expect, test } from 'vitest';
import { cay } from './survey';
import { card, lagoon } from './table';

const searching = (options) =>
  lagoon({ digging: true, ...options })
    .placed('island')
    .meetsNothing();
const digging = (first, options) => searching(options).turns(first).answers(true);

test('B50: only a number card may be dug under, and only with the option', () => {
  expect(searching().turns('10♥').due).toBe('dig 0');
  expect(searching().turns('J♥').due).toBe('move 0');
  expect(searching({ digging: false }).turns('2♥').due).toBe('move 0');
});

test('B50: a crew that stops keeps what it has found', () => {
  const game = searching().turns('2♥').answers(false);
  expect([game.crew().tokens, game.asked.key]).toEqual([{ red: 1, black: 0 }, '2/0/move']);
});

test('B50: each higher card finds its tokens too, until a high card ends it, all as one search', () => {
  const game = digging('2♥').turns('3♣').answers(true).turns('A♠');
  expect([game.crew().tokens, game.crew().searches[cay]]).toEqual([{ red: 1, black: 4 }, 1]);
  expect([game.asked.key, game.eventsOf('woke')]).toEqual(['2/0/move', []]);
});

test.each(['7♦', '6♣'])(
  'B50: a %s under a seven wakes the natives, who take only this turn’s finds',
  (name) => {
    const game = searching().having({ red: 2, black: 1 }).turns('2♥').answers(true).turns('7♣');
    game.answers(true).turns(name);
    expect(game.lastEvent('natives')).toMatchObject({ toBeat: card('7♣'), lost: { red: 1, black: 1 } });
    expect(game.crew().tokens).toEqual({ red: 2, black: 1 });
  },
);

test('B50: the natives close the island to that crew alone', () => {
  const game = lagoon({ digging: true, crews: 2 }).placed('island').placed('island', 1).meetsNothing();
  game.turns('9♥').answers(true).turns('2♥').turns('K♥');
  expect(game.meetsNothing().due).toBe('search 1');
});

test('B50: a joker on the search is not dug under, whatever suit it is given', () => {
  for (const joker of [card('joker'), { rank: 'joker', suits: 'H' }])
    expect(searching({ jokers: 2 }).answers(joker).answers('red').asked.key).toBe('2/0/move');
});

test('B50: a joker turned in digging is kept, and another card is dug in its place', () => {
  const game = digging('5♥', { jokers: 2 }).turns('joker');
  expect([game.asked.key, game.asked.offer]).toEqual(['1/0/deeper/1/again-1', undefined]);
  expect(game.turns('K♥').crew()).toMatchObject({ tokens: { red: 3 }, jokers: { length: 1 } });
});

test('B50: the natives cannot take what the umpire has taken already', () => {
  expect(digging('5♥').having({ red: 0 }).turns('2♥').lastEvent('natives').lost).toEqual({
    red: 0,
    black: 0,
  });
});

test('B50: a dig ends if the umpire takes the crew off its island, or wipes it out', () => {
  const moved = digging('5♥').placed('beach');
  expect([moved.asked.key, moved.crew().tokens.red]).toEqual(['2/0/move', 1]);
  expect(digging('5♥').having({ men: 0 }).asked.key).toBe('2/0/move');
});

test('B50: when time is called the last dig is played out, and counts', () => {
  const game = lagoon({ digging: true, crews: 2 }).having({ red: 2 }).placed('island', 1).meetsNothing();
  expect(game.turns('5♥').umpire('call-time').answers(true).outcome).toBeNull();
  expect(game.copy().turns('K♥').outcome.winners).toEqual([1]);
  expect(game.turns('2♥').outcome.winners).toEqual([0]);
});
