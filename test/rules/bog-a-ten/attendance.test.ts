import { expect, test } from 'vitest';
import { chart } from './survey';
import { entrant, lagoon } from './table';

const joins = (game, seat) => game.umpire('join', { crew: entrant(seat) });
const wish = (wanted, seat = 0) => ({ do: 'wish', seat, wish: wanted });

test('B30: a latecomer joins in a movement phase on a free mark, and moves in that phase', () => {
  const game = joins(lagoon({ crews: 2 }).moves('stay'), 2).moves('stay');
  expect(game.crew(2)).toMatchObject({ at: chart.starts[2], men: 4, integrity: 30 });
  expect(game.asked.key).toBe('1/2/move');
});

test('B30: one who asks outside a movement phase joins at the next', () => {
  const game = joins(lagoon().allStay(), 1).turns('2');
  expect(game.asked.key).toBe('2/0/move');
  expect(game.crew(1)).toMatchObject({ status: 'playing', at: chart.starts[1], men: 4 });
});

test('B30: nobody joins once time has been called', () => {
  const game = lagoon({ crews: 2 }).allStay().umpire('call-time');
  expect(game.refusalOfCommand({ do: 'join', crew: entrant(2) })).toContain('Time has been called');
});

test('B30: the mark of a retired or eliminated crew is free, and that of one sitting out is not', () => {
  const game = lagoon({ crews: 8, elimination: true }).wishes('sit-out', 1);
  expect(game.refusalOfCommand({ do: 'join', crew: entrant(0, { name: 'Late' }) })).toContain('taken');
  joins(game.wishes('retire', 5), 5);
  joins(game.having({ men: 0 }, 3), 3);
  expect([game.crew(8).at, game.crew(9).at]).toEqual([chart.starts[5], chart.starts[3]]);
});

test('a latecomer needs a name and a colour of its own', () => {
  const refusal = (crew) => lagoon().refusalOfCommand({ do: 'join', crew });
  expect(refusal(entrant(1, { name: 'red' }))).toContain('already a crew called Red');
  expect(refusal(entrant(1, { colour: 'red' }))).toContain('already sails in red');
});

test('a game seats sixteen crews in all', () => {
  const game = lagoon({ crews: 2 });
  for (let seat = 1; seat < 15; seat++) joins(game.wishes('retire', seat), 1);
  expect(game.refusalOfCommand({ do: 'join', crew: entrant(2) })).toContain('16 crews');
});

test('B30: a crew that sits out takes no part, and comes back where and as it was', () => {
  const game = lagoon({ crews: 2 }).placed('island').having({ men: 2, black: 1 });
  const before = game.crew();
  expect(game.wishes('sit-out').asked.key).toBe('1/1/move');
  expect(game.allStay().turns('2').asked.key).toBe('2/1/move');
  expect(game.wishes('return').crew()).toEqual(before);
  expect(game.asked.key).toBe('2/0/move');
});

test('B30: sitting out and returning does not earn a second move', () => {
  const game = lagoon({ crews: 2 }).moves('give-up').wishes('sit-out').wishes('return').allStay();
  expect(game.events.filter(({ type, seat }) => seat === 0 && type !== 'wish')).toMatchObject([
    { type: 'stayed' },
  ]);
});

test.each([
  ['sit-out', 'sitting-out'],
  ['retire', 'retired'],
])('B30: a wish to %s in mid-fight waits for the next movement phase', (wanted, status) => {
  const game = lagoon({ crews: 2 }).allStay().turns('K 2 2').turns('2 2').wishes(wanted);
  expect(game.turns('2 2').turns('9').crew()).toMatchObject({ status, integrity: 21 });
  expect(game.asked.key).toBe('2/1/move');
});

test('B30: a wish to return waits too', () => {
  const game = lagoon({ crews: 2 }).wishes('sit-out', 1).allStay().wishes('return', 1);
  expect(game.turns('2').asked.key).toBe('2/0/move');
  expect(game.crew(1).status).toBe('playing');
});

test('B30: a wish that is still waiting can be withdrawn', () => {
  expect(lagoon().allStay().wishes('retire').wishes('return').turns('2').asked.key).toBe('2/0/move');
});

test('B30: a crew that is wiped out while waiting to sit out comes back as new', () => {
  const game = lagoon({ crews: 2 }).allStay().wishes('sit-out').having({ men: 0 }).turns('2');
  expect(game.crew().status).toBe('sitting-out');
  expect(game.wishes('return').crew()).toMatchObject({ status: 'playing', men: 4 });
});

test('B30: when everyone sits out the game waits, until they return or time is called', () => {
  const deserted = () => lagoon({ crews: 2 }).wishes('sit-out', 0).wishes('sit-out', 1);
  expect(deserted().asked).toMatchObject({ for: 'company', seat: null });
  expect(deserted().refusalOf({ move: 'stay' })).toContain('sitting out');
  expect(deserted().accepts().asked.key).toBe('1/0/move');
  expect(deserted().wishes('return', 1).asked.key).toBe('1/1/move');
  expect(deserted().umpire('call-time').outcome.winners).toEqual([0, 1]);
});

test('B30: when everyone retires nobody wins', () => {
  expect(lagoon().wishes('retire').outcome.winners).toEqual([]);
});

test('a wish that makes no sense is refused', () => {
  const game = lagoon({ crews: 3 }).wishes('sit-out', 1).wishes('retire', 2);
  expect(game.refusalOfCommand(wish('return', 0))).toContain('not sitting out');
  expect(game.refusalOfCommand(wish('sit-out', 1))).toContain('already sitting out');
  expect(game.refusalOfCommand(wish('return', 2))).toContain('has left');
});
