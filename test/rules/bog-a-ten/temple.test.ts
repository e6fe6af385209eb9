import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { chart, stone } from './survey';
import { entrant, lagoon, Table, toExit } from './table';

const clear = (count) => Array(count).fill('clear').join(' ');

test('B23: the climb leads to stone 1, where a straw is drawn and no encounter card turned', () => {
  const game = lagoon().inTemple();
  expect(game.crew().place).toMatchObject({ on: 'stones', stone: 1 });
  expect(game.asked).toMatchObject({ for: 'straw', index: 1 });
});

test.each([
  { move: 'stay' },
  { move: 'descend' },
  { move: 'sail', ...toExit },
  { move: 'climb', island: 'temple' },
])('B23: a crew on the stones cannot $move', (move) =>
  expect(lagoon({ templeRun: true }).inTemple().draws('clear').refusalOf(move)).toContain('must go on'),
);

test('B23: ten stones take ten turns, and the next move is to the beach and its encounters', () => {
  const game = lagoon().inTemple().draws('clear').crosses(clear(9));
  expect(game.state.turn).toBe(11);
  expect(game.refusalOf({ move: 'stay' })).toContain('to the beach');
  expect(game.refusalOf({ move: 'keep' })).toContain('to the beach');
  expect(game.accepts().crew().place).toEqual({ on: 'beach', beach: chart.temple.beach });
  expect(game.asked.for).toBe('encounter');
});

test.each([
  [2, [2, 4, 6, 8, 10]],
  [3, [3, 6, 9, 10]],
  [4, [4, 8, 10]],
  [5, [5, 10]],
])('B23: stonesPerTurn %i stops on %j, with a straw for each stone', (stonesPerTurn, stops) => {
  const game = lagoon({ stonesPerTurn }).inTemple().passesQuietly();
  for (let turn = 1; turn < stops.length; turn++) game.passesQuietly();
  expect(game.eventsOf('stepped').map((event) => event.stone)).toEqual(stops);
  expect(game.eventsOf('straw').map((event) => event.stone)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('B23: a person who can only go on is not asked, so straw follows straw', () => {
  const game = lagoon().inTemple().draws('clear');
  expect([game.asked.key, game.draws('clear').asked.key]).toEqual(['2/0/straw/2', '3/0/straw/3']);
  expect(lagoon({ crews: 3 }).placed(stone(3), 1).allDue).toEqual(['move 0', 'move 2']);
});

test('B23: a bot is asked on the stones, since that is its only way to give up', () => {
  const game = new Table({ crews: [entrant(0, { player: 'novice' })] }).placed(stone(3));
  expect(game.due).toBe('move 0');
});

test('B23: a crew that gives up between straws draws the one that is due, and misses the next turn', () => {
  const game = lagoon().inTemple();
  game.take(game.referee.command(game.state, { do: 'wish', seat: 0, wish: 'give-up' }, 0)).draws('clear');
  expect([game.eventsOf('straw').length, game.eventsOf('gave-up').length]).toEqual([1, 1]);
  expect([game.asked.key, game.crew().at]).toEqual(['3/0/move', chart.starts[0]]);
});

test('B23: a wish to give up can be withdrawn, and dies with the crew', () => {
  const wishing = () => lagoon().having({ men: 1 }).inTemple().wishes('give-up');
  expect(wishing().wishes('return').draws('clear').asked.key).toBe('2/0/straw/2');
  expect(wishing().draws('red').asked.key).toBe('2/0/move');
});

test('B23: a seat may give up for itself, but for no other, and has no other wish', () => {
  const game = lagoon({ crews: 2 }).placed(stone(3));
  const refusal = (wish, by) => game.refusalOfCommand({ do: 'wish', seat: 0, wish }, by);
  expect(refusal('give-up', 0)).toBeUndefined();
  for (const refused of [refusal('give-up', 1), refusal('retire', 0)]) expect(refused).toMatch(/umpire/);
});

test('B23: a crew with an idol cannot go in again, and one that has lost it can', () => {
  const game = lagoon().placed('temple beach').having({ idol: true });
  expect(game.refusalOf({ move: 'climb', island: 'temple' })).toContain('already has an idol');
  expect(game.having({ idol: false }).climbs('temple').asked.for).toBe('straw');
});

test.each([
  ['clear', { red: 1, black: 1 }, { red: 1, black: 1 }, 4],
  ['red', { red: 2, black: 1 }, { red: 1, black: 1 }, 4],
  ['black', { red: 2, black: 1 }, { red: 2, black: 0 }, 4],
  ['red', { red: 0, black: 3 }, { red: 0, black: 3 }, 3],
  ['black', { red: 3, black: 0 }, { red: 3, black: 0 }, 3],
])('B24: a %s straw with %j leaves %j and %i men', (straw, held, tokens, men) => {
  expect(lagoon().having(held).inTemple().draws(straw).crew()).toMatchObject({ tokens, men });
});

test('B24: there is one straw of each kind, returned after each draw', () => {
  const game = lagoon({ lots: 'dealt', stonesPerTurn: 2 }).inTemple();
  const first = game.asked.draw;
  const straws = game.referee.shuffle(game.draws('red').state, game.asked, seeded(1));
  expect(straws.map(({ lot }) => lot).sort()).toEqual(['black', 'clear', 'red']);
  expect(game.asked.draw.shuffle).not.toBe(first.shuffle);
});

test('B24: the straw is drawn in the combat phase, after everyone has turned for encounters', () => {
  const game = lagoon({ crews: 2 }).inTemple().allStay();
  expect(game.asked).toMatchObject({ for: 'encounter', seat: 1 });
  expect(game.turns('2').asked).toMatchObject({ for: 'straw', seat: 0 });
});

test('B24: a crew that sits out on the stones still draws for every one of them', () => {
  const game = lagoon({ crews: 2, stonesPerTurn: 5 }).placed(stone(5)).wishes('sit-out');
  game.passesQuietly().wishes('return').passesQuietly();
  expect(game.eventsOf('straw').map((event) => event.stone)).toEqual([6, 7, 8, 9, 10]);
});

test('B25: the idol is for surviving stone 5, even at the cost of a man', () => {
  expect(lagoon().placed(stone(4)).crosses('red').crew()).toMatchObject({ men: 3, idol: true });
  expect(lagoon().having({ men: 1 }).placed(stone(4)).crosses('red').eventsOf('idol')).toEqual([]);
});

test('B25: every crew can take its own', () => {
  const game = lagoon({ crews: 2 }).placed(stone(4), 0).placed(stone(4), 1);
  expect(game.draws('clear clear').state.crews.map(({ idol }) => idol)).toEqual([true, true]);
});

test('B26: no more straws are drawn for a crew that is wiped out in the temple', () => {
  const game = lagoon({ stonesPerTurn: 5 }).inTemple().draws('red black red black');
  expect(game.asked.key).toBe('2/0/move');
  expect(game.crew()).toMatchObject({ at: chart.starts[0], men: 4, stonesPassed: 0 });
});
