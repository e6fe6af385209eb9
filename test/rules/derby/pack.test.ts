import { expect, test } from 'vitest';
import { rink } from './rink';

/** The round ends with these blockers at these distances, and the jammers out of the way. */
function standing(distances, game = rink()) {
  const lanes = { A: 1, B: 2, C: 1, D: 2, V: 3, W: 4, X: 3, Y: 4 };
  const cells = Object.entries(distances).map(([name, distance]) => [name, [distance, lanes[name]]]);
  return game.at({ E: [-6, 5], Z: [-6, 6], ...Object.fromEntries(cells) }).endsRound();
}

const outOfPlay = (game, side) =>
  [...'ABCDVWXY'].filter((name) => game.skater(name).outOfPlay === side).join('');

test('D29: the pack is a chain with gaps of 3 at most, and more than 4 from it is out of play', () => {
  const game = standing({ A: 10, V: 13, B: 16, W: 16, C: 20, X: 6, D: 25, Y: 1 });
  expect(game.state.jam.pack).toEqual({ rear: 10, front: 16 });
  expect([outOfPlay(game, 'ahead'), outOfPlay(game, 'behind')]).toEqual(['D', 'Y']);
  const further = standing({ A: 10, V: 13, B: 16, W: 16, C: 21, X: 5, D: 11, Y: 11 });
  expect([outOfPlay(further, 'ahead'), outOfPlay(further, 'behind')]).toEqual(['C', 'X']);
});

test('D29: the pack needs both teams, is the largest such chain, and the front one in a tie', () => {
  const packOf = (distances) => standing(distances).state.jam.pack;
  expect(packOf({ A: 20, B: 20, C: 21, D: 10, V: 11, W: 0, X: 1, Y: 2 })).toEqual({ rear: 10, front: 11 });
  expect(packOf({ A: 20, V: 21, B: 10, C: 11, D: 12, W: 10, X: 11, Y: 12 })).toEqual({ rear: 10, front: 12 });
  expect(packOf({ A: 20, B: 20, V: 21, W: 21, C: 10, D: 10, X: 11, Y: 11 })).toEqual({ rear: 20, front: 21 });
});

test('D29: with no pack everyone is out of play, and ahead only if past the midway point', () => {
  const game = standing({ A: 20, B: 19, C: 11, D: 10, V: 0, W: 1, X: 2, Y: 15 });
  expect(game.state.jam.pack).toBeNull();
  expect([outOfPlay(game, 'ahead'), outOfPlay(game, 'behind')]).toEqual(['ABCY', 'DVWX']);
});

test("D29: if a team has no blocker on the track, the other's largest chain is the pack", () => {
  const game = standing({ A: 20, B: 10, C: 11, D: 12 }, rink().inBox('VWXY'));
  expect([game.state.jam.pack, outOfPlay(game, 'ahead')]).toEqual([{ rear: 10, front: 12 }, 'A']);
});

test.each([
  [10, 3, [2]],
  [10, 2, [1]],
  [-12, 1, [2]],
  [-12, 3, [3]],
])('D29: out of play at distance %i with %i thrust, she must go on with %j', (B, thrust, choices) => {
  const game = standing({ B }, rink().having('B', { thrust })).up('B');
  expect([0, 1, 2, 3].filter((each) => !game.refusalOfCommand({ do: 'thrust', thrust: each }))).toEqual(
    choices,
  );
});

test('D29: one ahead gives up even her last thrust, and then plays no cards and keeps her speed card', () => {
  const game = rink({ cards: ['dealt', 'dealt'] }).having('B', { thrust: 1 });
  const deck = game.deck(0);
  standing({ B: 10 }, game);
  expect([game.namesIn('idle'), game.skater('B').thrust, game.cell('B')]).toEqual(['B', 0, [10, 2]]);
  expect(game.deck(0)).toEqual(deck);
});

test('D29: everyone is in play in round 1, and out of play lasts one round', () => {
  expect(outOfPlay(rink().at({ B: [15, 6] }), null)).toBe('ABCDVWXY');
  expect(outOfPlay(standing({ B: 0 }, standing({ B: 15 })), null)).toBe('ABCDVWXY');
});

test.each([
  [40, 4, null],
  [29, -7, null],
  [-38, -2, null],
  [41, 41, 'ahead'],
  [-44, -44, 'behind'],
])('D29: with the pack from −3 to 0, a blocker at %i ends the round at %i', (B, distance, side) => {
  expect(standing({ B }).skater('B')).toMatchObject({ distance, outOfPlay: side });
});

test('D29: the pack is not formed again after a call-off', () => {
  const game = rink()
    .at({ B: [12, 1], E: [14, 6] })
    .moves('E', '2 A')
    .straightOn()
    .answers(true);
  expect([game.state.phase, game.eventsOf('out-of-play')]).toEqual(['break', []]);
});
