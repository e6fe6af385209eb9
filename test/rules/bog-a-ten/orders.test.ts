import { expect, test } from 'vitest';
import { gap, northOfExit, spots, stone } from './survey';
import { entrant, lagoon, Table, toExit, toIsland, toPoint } from './table';

const everyOrder = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];
const three = (options) => lagoon({ crews: 3, ...options });
const moved = (game) => game.events.filter(({ type }) => ['sailed', 'stayed'].includes(type));

test('B6: every crew is asked for its move at once, and nobody moves until the last has chosen', () => {
  const game = three();
  expect(game.allDue).toEqual(['move 0', 'move 1', 'move 2']);
  game.by(2).sails(toExit).moves('stay');
  expect([game.allDue, moved(game)]).toEqual([['move 1'], []]);
  expect(moved(game.moves('stay')).map(({ seat }) => seat)).toEqual([0, 1, 2]);
});

test('B6: orders given in any order make the same turn as in seat order', () => {
  const orders = [{ move: 'sail', ...toIsland(0) }, { move: 'give-up' }, { move: 'swim', ...toExit }];
  const [first, ...others] = everyOrder.map((seats) => {
    const { state, events } = seats.reduce((game, seat) => game.by(seat).answers(orders[seat]), three());
    return { state, events };
  });
  expect(first.state.phase).toBe('encounters');
  for (const other of others) expect(other).toEqual(first);
});

test('B6: an order that is not legal is refused when it is given', () => {
  expect(three().by(2).refusalOf({ move: 'keep' })).toContain('no course');
});

test('B6: a crew may think again while another has yet to choose', () => {
  const game = three().sails(toExit);
  game.take(game.referee.command(game.state, { do: 'rethink', seat: 0 }, 0));
  expect(game.allDue).toHaveLength(3);
  expect(game.allStay().eventsOf('sailed')).toEqual([]);
});

test('B6: only its own seat or the umpire takes an order back, and only one that was chosen and still waits', () => {
  const rethink = { do: 'rethink', seat: 0 };
  expect(three().moves('stay').refusalOfCommand(rethink, 1)).toContain('umpire');
  for (const game of [three(), three().allStay(), three().placed(stone(2))])
    expect(game.refusalOfCommand(rethink, 0)).toContain('no order');
});

test('B6: a held course can be thought again, and the other crews go on holding theirs', () => {
  const game = three().sails(toExit).sails(toExit).passesQuietly().umpire('hold-course');
  expect(game.allDue).toEqual(['move 2']);
  expect(game.umpire('rethink', { seat: 1 }).allDue).toEqual(['move 1', 'move 2']);
});

test('B6: a crew on the stones that takes back giving up goes on', () => {
  const game = three().placed(stone(2)).wishes('give-up').umpire('rethink', { seat: 0 }).allStay();
  expect(game.crew().place).toMatchObject({ on: 'stones', stone: 3 });
});

test('B6: an order is carried out with what the crew has by then', () => {
  const game = three().placed('deep').sails(toExit).having({ integrity: 7 }).allStay();
  expect(gap(game.crew().at, spots.deep)).toBeCloseTo(7);
});

test.each([
  ['takes its launch', (game) => game.having({ integrity: 0 })],
  ['moves it', (game) => game.placed('shallows')],
])('B6: a crew is asked again, before anyone moves, if the umpire %s after its order', (_, meddle) => {
  const game = meddle(three().sails(toExit).moves('stay'));
  expect(game.allDue).toEqual(['move 0', 'move 2']);
  expect(moved(game.by(2).moves('stay'))).toEqual([]);
});

test('B6: the order of a crew that is wiped out or retires lapses', () => {
  const game = three().sails(toExit).sails(toExit).having({ men: 0 }).wishes('retire', 1).allStay();
  expect(moved(game)).toMatchObject([{ seat: 2 }]);
});

test('B6: the others move as soon as the last crew to choose sits out', () => {
  expect(three().moves('stay').moves('stay').wishes('sit-out', 2).allDue).toEqual([
    'encounter 0',
    'encounter 1',
  ]);
});

test('B6: a latecomer is waited for, and the orders already given stand', () => {
  const game = lagoon({ crews: 2 })
    .sails(toExit)
    .umpire('join', { crew: entrant(2) });
  expect(game.moves('stay').allDue).toEqual(['move 2']);
  expect(moved(game.moves('stay')).map(({ type }) => type)).toEqual(['sailed', 'stayed', 'stayed']);
});

test('B6: a repair is made at once, and the orders of the others wait for it', () => {
  const game = three({ jokers: 2 }).having({ jokers: 1, integrity: 9 }, 2).placed('deep', 2);
  expect(game.moves('stay').by(2).moves('repair').allDue).toEqual(['repair 2']);
  expect(game.turns('5').allDue).toEqual(['move 1', 'move 2']);
  game
    .by(2)
    .sails(toPoint(northOfExit(20)))
    .allStay();
  expect(game.lastEvent('sailed').length).toBeCloseTo(14);
});

test('B30: orders are not yet moves, so time called among them ends the game at once', () => {
  const game = three().sails(toExit).umpire('call-time');
  expect([game.lastEvent('over').by, moved(game)]).toEqual(['time', []]);
});

test('B6: real encounter cards entered in any order bring the same fights, which are in seat order', () => {
  const chains = ['Q joker J 5 K', '2', 'K 9'];
  const [first, ...others] = everyOrder.map((seats) => {
    const game = three({ jokers: 2 }).withCrewIn('beach', 'deep', 'deep');
    for (const seat of seats) for (const name of chains[seat].split(' ')) game.by(seat).turns(name);
    return game.answers('keep');
  });
  expect([first.due, first.crew().met.map(({ count }) => count)]).toEqual(['aim 0', [2, 5]]);
  for (const other of others) expect(other.state).toEqual(first.state);
});

test('B6: a dealt encounter card waits for every crew before it', () => {
  const crews = ['real', 'dealt', 'real', 'dealt'].map((cards, seat) => entrant(seat, { cards }));
  const game = new Table({ crews }).allStay();
  expect(game.allDue).toEqual(['encounter 0', 'encounter 2']);
  expect(game.turns('2').allDue).toEqual(['encounter 1', 'encounter 2']);
  expect(game.turns('2').allDue).toEqual(['encounter 2']);
});

test('B14: the last crew’s ace of spades cancels the cards that the others have turned, and those they owe', () => {
  const game = three({ jokers: 2 }).allStay().turns('K').by(1).turns('joker').by(2).turns('A♠');
  expect(game.allDue).toEqual(['short-straw null']);
  expect(game.state.crews).toMatchObject([{ met: [] }, { jokers: { length: 1 }, again: 0 }, {}]);
});

test('B35: each crew owes a card for its own jokers, whatever the others turn meanwhile', () => {
  const game = three({ jokers: 4 }).allStay().turns('joker').by(2).turns('joker').by(1).turns('2');
  expect(
    game
      .by(2)
      .turns('joker')
      .open.map(({ key }) => key),
  ).toEqual(['1/0/encounter/0/again-1', '1/2/encounter/0/again-2']);
});
