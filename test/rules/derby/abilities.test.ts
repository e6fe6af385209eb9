import { expect, test } from 'vitest';
import { cardLimits } from '../../../games/derby/rules/activation/block-terms';
import { meeting, rink } from './rink';

const able = (...abilities) => ({ abilities });

test('D3: a Tactician adds a card to the hand only as the pivot on the track', () => {
  expect(rink({ A: able('Tactician'), W: able('Tactician') }).hands).toEqual([11, 10]);
  const boxed = rink({ A: able('Tactician') })
    .inBox('A')
    .downTo(0, 'hand', 3);
  expect(
    boxed
      .at({ B: [12, 6] })
      .moves('B', '2 A')
      .straightOn().hands[0],
  ).toBe(8);
});

test('D3: Quick Start may take two thrust in round 1, and only then', () => {
  const game = rink({ B: able('Quick Start') });
  const two = { do: 'thrust', thrust: 2 };
  expect(game.up('B').refusalOfCommand(two)).toBeUndefined();
  expect(game.refusalOfCommand({ do: 'thrust', thrust: 3 })).toContain('1 or 2');
  expect(game.up('C').refusalOfCommand(two)).toContain('must be 1');
  expect(game.endsRound().up('B').refusalOfCommand(two)).toContain('must be 1');
});

test('D3: Quick Start serves in the first jam of each half', () => {
  const game = rink({ B: able('Quick Start'), options: { halfLength: { jams: 2 } } });
  const inNextJam = () => game.endsJam().startsJam().up('B').refusalOfCommand({ do: 'thrust', thrust: 2 });
  expect(inNextJam()).toContain('must be 1');
  expect(inNextJam()).toBeUndefined();
});

test('D3: Rail Rider ignores the first yellow mark that would fling her, in each activation', () => {
  const game = rink({ B: able('Rail Rider') });
  // Her grip of 3 holds on the yellow 3, so she is saved from the yellow 5 at segment 5, and flung at 7.
  for (const lap of [0, 18]) {
    game
      .at({ B: [2 + lap, 3] })
      .moves('B', '6 3')
      .skates(3, 3, 3, 3, 3, 4);
    expect(game.lastEvent('skated').steps.map(({ fling }) => fling)).toEqual([
      null,
      null,
      null,
      null,
      null,
      'flung',
    ]);
  }
});

test('D3: Cool Head is never dazed, though she is still Confused', () => {
  const game = rink({ B: able('Cool Head') }).moves('B', '2 K');
  expect(game.stride).toMatchObject({ laterals: 8, grip: 8 });
  expect(game.skater('B').confused).toBe(true);
});

test('D3: a whip from Slingshot adds two more steps', () => {
  const game = rink({ B: able('Slingshot') }).at({ E: [12, 6], B: [13, 5] });
  expect(game.moves('E', '2 A').straightOn().answers(true).lastEvent('whipped').steps).toBe(6);
});

test('D3: Slippery loses no guarding card for sprinting, but only as the jammer', () => {
  const guards = (name, ...abilities) => {
    const game = rink({ [name]: able(...abilities) })
      .orders('always')
      .at({ [name]: [12, 6], W: [13, 5] })
      .moves(name, '2 A', 3)
      .straightOn();
    return cardLimits({ ...game.referee.staticData, state: game.state }).guards;
  };
  expect([guards('E', 'Slippery'), guards('E'), guards('B', 'Slippery')]).toEqual([3, 2, 2]);
});

test('D3: Long Reach blocks with two cards in her outer zone', () => {
  expect(
    meeting({ gap: 2, W: able('Long Reach') })
      .clash('5♠ 6♥')
      .lastEvent('blocked'),
  ).toMatchObject({ zone: 'outer', result: 'down' });
});

test('D3: Bounce Back keeps one thrust when knocked down or out of bounds', () => {
  const B = able('Bounce Back');
  expect(meeting({ B }).clash('5♠ 6♥').skater('B')).toMatchObject({ down: true, thrust: 1 });
  expect(meeting({ B, lane: 6 }).clash('5♠').skater('B').thrust).toBe(1);
});

test("D3: Innocent Look is spared the first referee's card of each half", () => {
  const game = meeting({ W: able('Innocent Look'), options: { halfLength: { jams: 2 } } }).fouled();
  expect(game.namesIn('overlooked')).toBe('W');
  expect(game.eventsOf('trial')).toEqual([]);
  expect(meeting({}, game.endsJam().startsJam()).fouled().waitsFor).toBe('trial W');
  meeting({}, game.turns('2').endsJam().startsJam()).fouled();
  expect(game.namesIn('overlooked')).toBe('WW');
});

test('D3: Iron Lungs does not tire', () => {
  const game = rink({ B: able('Iron Lungs') })
    .endsJam()
    .startsJam();
  expect([game.skater('B').tired, game.skater('C').tired]).toEqual([0, 1]);
});
