import { expect, test } from 'vitest';
import { lineUp, meeting, rink } from './rink';

/** W is sent off in round 1, and B goes back to the pack. */
const sentOff = (game = rink()) =>
  meeting({}, game)
    .fouled()
    .turns('9')
    .at({ B: [-1, 5] });

test('D27: she discards her speed card, and misses the rest of this round and two more', () => {
  const game = sentOff();
  expect(game.deck(1).laid[1]).toBeNull();
  expect(game.state.jam.order.flat()).not.toContain(game.index('W'));
  expect(game.endsRound().endsRound().skater('W').onTrack).toBe(false);
  expect(game.endsRound().waitsFor).toBe('return W');
});

test('D27: she comes back two segments behind the rearmost blocker in play, with no thrust and a new card', () => {
  const game = sentOff(rink().having('W', { thrust: 2 })).at({ D: [-15, 5], E: [31, 4] });
  game.endsRound().endsRound().endsRound();
  expect(game.refusalOf({ lane: 4 })).toContain('1, 2, 3, 5, 6');
  expect(game.answers({ lane: 1 }).skater('W')).toMatchObject({
    distance: -5,
    lane: 1,
    thrust: 0,
    onTrack: true,
  });
  expect([game.state.jam.round, game.deck(1).laid[1]]).toEqual([4, -1]);
});

test('D27: with no blocker in play she comes back behind the rearmost skater', () => {
  const game = rink()
    .inBox('W', 1)
    .at({ A: [15, 1], B: [15, 2], C: [15, 3], D: [15, 4] });
  expect(game.endsRound().answers({ lane: 1 }).cell('W')).toEqual([-8, 1]);
});

test('D27: she goes further back if the segment is full', () => {
  // Six skaters stand on one segment, on laps that keep them from being the rearmost in play.
  const game = rink().inBox('W', 1).endsRound();
  const wall = { B: [31, 1], C: [31, 2], V: [31, 3], X: [31, 4], E: [31, 5], Z: [31, 6] };
  expect(game.at(wall).answers({ lane: 1 }).cell('W')).toEqual([-6, 1]);
});

test.each([
  [30, -5],
  [31, 31],
  [70, 67],
  [-6, -41],
])('D27: a jammer sent off at distance %i comes back in the same jam at %i', (had, back) => {
  const game = rink()
    .at({ E: [had, 6] })
    .inBox('E', 1);
  expect(game.endsRound().answers({ lane: 1 }).cell('E')).toEqual([back, 1]);
});

test('D27: rounds carry over, a round that is called off counts, and she keeps her place in the line-up', () => {
  const game = sentOff()
    .at({ E: [20, 6] })
    .moves('E', '2 A')
    .straightOn()
    .answers(true)
    .accepts();
  game.answers(lineUp('ABCDE'));
  for (const names of ['VOXYZ', 'VXWYZ']) expect(game.refusalOf(lineUp(names))).toContain('W is in the box');
  game.answers(lineUp('OWPQR')).accepts();
  expect([game.skater('W').onTrack, game.hands[1]]).toEqual([false, 8]);
  expect(game.endsRound().skater('W').onTrack).toBe(false);
  expect(game.endsRound().waitsFor).toBe('return W');
});

test('D27: a jammer who comes back in the next jam takes the distance nearest the pack', () => {
  const game = rink({ options: { jamRounds: 2 } })
    .inBox('E')
    .endsJam()
    .startsJam();
  expect(game.endsRound().answers({ lane: 1 }).cell('E')).toEqual([-5, 1]);
});

test('D27: a seventh penalty puts her out of the bout', () => {
  expect(sentOff(rink().inForm('W', { penalties: 5 })).lastEvent('penalty').expelled).toBe(false);
  const game = sentOff(rink().inForm('W', { penalties: 6 }));
  expect(game.lastEvent('penalty')).toMatchObject({ count: 7, expelled: true });
  game.endsJam().accepts().accepts();
  expect(game.eventsOf('returned')).toEqual([]);
  expect(game.refusalOf(lineUp('VWXYZ'))).toContain('still in the bout');
});
