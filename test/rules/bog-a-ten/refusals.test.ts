import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spots } from './survey';
import { card, lagoon, toExit, toIsland, toPoint } from './table';

// The table freezes every state and answer, so a refusal that changed either would throw.

const moments = {
  move: () => lagoon(),
  card: () => lagoon().allStay(),
  aim: () => lagoon().withCrewIn('island').turns('K 10'),
  straw: () => lagoon().inTemple(),
  ball: () => lagoon().allStay().turns('A♠'),
  'short straw': () => lagoon({ crews: 3 }).placed('beach', 1).allStay().turns('A♠'),
  company: () => lagoon().wishes('sit-out'),
};

const sail = (heading) => ({ move: 'sail', ...heading });

test.each([
  ['move', 'an unknown move', { move: 'fly' }, 'not a move'],
  ['move', 'a card', card('7'), 'not a move'],
  ['move', 'a route of its own', { ...sail(toExit), ahead: [[0, 0]] }, 'not a move'],
  ['move', 'a point that is no number', sail(toPoint([NaN, 5])), 'not a move'],
  ['move', 'a point at infinity', sail(toPoint([Infinity, 5])), 'not a move'],
  ['move', 'a goal off the map', sail(toPoint([305.1, 5])), 'stay on the map'],
  ['move', 'a waypoint off the map', sail(toPoint(spots.deep, [5, -1])), 'stay on the map'],
  ['move', 'a waypoint on land', sail(toPoint(spots.deep, spots.beach)), 'must be in water'],
  ['move', '21 waypoints', sail(toPoint(spots.deep, ...Array(21).fill(spots.deep))), '20 waypoints'],
  ['move', 'sailing to a sixth island', sail(toIsland(5)), 'no such island'],
  ['move', 'climbing a sixth island', { move: 'climb', island: 5 }, 'no such island'],
  ['move', 'keeping no course', { move: 'keep' }, 'no course'],
  ['card', 'a one', { rank: '1', suits: 'S' }, 'not a card'],
  ['card', 'a fifth suit', { rank: '7', suits: 'X' }, 'not a card'],
  ['card', 'a joker', { rank: 'joker', suits: 'SHDC' }, 'no jokers'],
  ['card', 'a straw', { lot: 'red' }, 'not a card'],
  ['aim', 'too few men', { aim: [0, 1, 2] }, 'must aim at one creature'],
  ['aim', 'too many men', { aim: [0, 0, 0, 0, 0] }, 'not an aim'],
  ['aim', 'a fourth creature', { aim: [0, 1, 2, 3] }, 'only 3 creatures'],
  ['aim', 'half a creature', { aim: [0, 1, 2, 0.5] }, 'not an aim'],
  ['aim', 'a creature before the first', { aim: [0, 1, 2, -1] }, 'not an aim'],
  ['straw', 'a green straw', { lot: 'green' }, 'Red, Black, Clear'],
  ['straw', 'a card', card('7'), 'not a straw'],
  ['ball', 'a 3', { lot: '3' }, '2, 4, 6, 8'],
  ['short straw', 'a crew ashore', { lot: '1' }, 'Red, Yellow'],
])('the %s question refuses %s', (moment, _, answer, reason) => {
  expect(moments[moment]().refusalOf(answer)).toContain(reason);
});

test.each(Object.keys(moments))('at the %s question, any junk is refused in a sentence', (moment) => {
  const game = moments[moment]();
  const junk = fc.oneof(fc.jsonValue(), fc.constantFrom(undefined, { refused: 7 }));
  fc.assert(
    fc.property(junk, (value) => {
      expect(game.refusalOf(value)).toMatch(/^[A-Z].+\.$/s);
      expect(game.refusalOfCommand(value)).toMatch(/^That is not a command/);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a command is refused from a seat, for a crew that is not there, and once the game is over', () => {
  const game = lagoon();
  expect(game.refusalOfCommand({ do: 'call-time' }, 0)).toContain('Only the umpire');
  expect(game.refusalOfCommand({ do: 'wish', seat: 1, wish: 'retire' })).toContain('no such crew');
  expect(game.umpire('call-time').refusalOfCommand({ do: 'shuffled' })).toContain('over');
});
