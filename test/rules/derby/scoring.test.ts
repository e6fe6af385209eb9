import { expect, test } from 'vitest';
import { rink } from './rink';

// The Away blockers stand at 0, −1, −2 and −3, and lane 6 is clear all the way round.
const quiet = (choices) => rink(choices).orders('never');

/** E skates so many steps in lane 6, too dazed to need a route. */
const jams = (game, from, steps) => game.at({ E: [from, 6] }).moves('E', `${steps === 1 ? 'A' : steps} K`);

test('D30: the lead jammer must be past every blocker, her own too', () => {
  expect(jams(quiet(), -2, 2).lead).toBeNull();
  expect(jams(quiet(), -2, 3).lead).toBe('E');
  expect(jams(quiet().at({ A: [2, 4] }), -2, 3).lead).toBeNull();
});

test('D30: a blocker who is out of play ahead need not be passed, which is checked at the end of the round', () => {
  const game = jams(quiet().at({ V: [12, 3] }), 2, 2);
  expect(game.lead).toBeNull();
  expect(game.endsRound().lead).toBe('E');
});

test('D30: if both qualify, the greater distance has it, and then the inner lane', () => {
  expect(
    quiet()
      .at({ E: [5, 6], Z: [4, 5] })
      .endsRound().lead,
  ).toBe('E');
  expect(
    quiet()
      .at({ E: [5, 6], Z: [5, 5] })
      .endsRound().lead,
  ).toBe('Z');
});

test('D30: she loses it with a penalty, and it is not awarded again', () => {
  const game = jams(rink(), 12, 2).declines();
  game
    .at({ Z: [13, 5] })
    .moves('Z', '3 A')
    .straightOn()
    .fouled()
    .turns('K');
  expect([game.endsRound().lead, game.namesIn('lead')]).toEqual([null, 'E']);
});

test('D31: the first pass scores nothing, and each blocker lapped by more than 36 scores 1', () => {
  expect(jams(quiet(), -5, 8).scores).toEqual([0, 0]);
  expect([1, 2, 3, 4, 5, 6].map((steps) => jams(quiet(), 32, steps).scores[0])).toEqual([0, 1, 2, 3, 4, 4]);
  expect(jams(quiet(), 68, 2).scores).toEqual([5, 0]);
});

test('D31: points come at once, are never taken back, and each blocker gives one a lap', () => {
  const game = rink()
    .at({ E: [33, 1] })
    .moves('E', '4 A')
    .straightOn();
  expect([game.waitsFor, game.scores]).toEqual(['block-card X', [1, 0]]);
  game
    .clash('5♠')
    .declines()
    .orders('never')
    .at({ Y: [1, 2] });
  expect(jams(game, 30, 2).declines().scores).toEqual([1, 0]);
  expect(jams(game, 36, 2).scores).toEqual([4, 0]);
});

test.each([
  ['in the box', () => quiet().inBox('V')],
  [
    'out of play ahead',
    () =>
      quiet()
        .at({ V: [12, 3] })
        .endsRound(),
  ],
  ['not fielded', () => quiet().endsJam().inForm('WOPQRSTU', { penalties: 7 }).startsJam('ABCDE', 'V-XYZ')],
])('D31: a blocker who is %s is lapped along with the first of her team', (_, scene) => {
  expect(jams(scene(), 32, 1).scores).toEqual([0, 0]);
  expect(jams(scene(), 32, 2).scores).toEqual([2, 0]);
});

test('D31: a blocker who is out of play behind is not absent', () => {
  expect(
    jams(
      quiet()
        .at({ V: [-12, 3] })
        .endsRound(),
      23,
      2,
    ).scores,
  ).toEqual([1, 0]);
});

test('D31: if all four are absent, they are lapped with her own rearmost blocker', () => {
  expect(jams(quiet().inBox('VWXY'), 32, 1).scores).toEqual([0, 0]);
  expect(jams(quiet().inBox('VWXY'), 32, 2).scores).toEqual([4, 0]);
});

test('D31: every jam adds to the score', () => {
  const game = jams(quiet(), 32, 5).answers(true).startsJam();
  expect(jams(game, 32, 3).answers(true).scores).toEqual([6, 0]);
  expect(game.state.results.map(({ points }) => points)).toEqual([
    [4, 0],
    [2, 0],
  ]);
});

test('D32: a jam ends after 8 rounds, or as many as were chosen', () => {
  expect(rink().endsJam().state.results).toMatchObject([{ rounds: 8, calledOff: false }]);
  expect(rink({ options: { jamRounds: 3 } }).endsJam().state.results).toMatchObject([{ rounds: 3 }]);
});

test('D32: the lead jammer, and only she, may call it off at the end of her activation', () => {
  const game = jams(quiet(), 12, 2).declines();
  expect(game.at({ Z: [20, 6] }).moves('Z', '2 K').asked.for).toBe('speed');
  expect(jams(game, 14, 2).waitsFor).toBe('call E');
  expect(game.answers(true).state.results).toMatchObject([{ rounds: 1, calledOff: true, lead: 0 }]);
});

test.each([
  [[14, 5], true],
  [[15, 6], true],
  [[13, 5], true],
  [[16, 6], false],
  [[14, 4], false],
])('D33: whether a jammer at 14 in lane 6 can pass the star to a pivot at %j is %s', (A, offered) => {
  expect(jams(quiet().at({ A }), 12, 2).asked.for === 'star').toBe(offered);
});

test('D33: neither may be down, the pivot must be in play, and no other blocker will do', () => {
  for (const facts of [{ down: true }, { outOfPlay: 'behind' }])
    expect(
      jams(
        quiet()
          .at({ A: [15, 5] })
          .having('A', facts),
        12,
        2,
      ).asked.for,
    ).toBe('speed');
  expect(jams(quiet().at({ B: [15, 5] }), 12, 2).asked.for).toBe('speed');
  const hit = () => jams(rink().at({ A: [15, 6], W: [14, 5] }), 12, 2);
  expect(hit().clash('5♠ 6♥').turns('2').asked.for).toBe('speed');
  expect(hit().clash('5♠').asked.for).toBe('star');
});

test('D33: they swap roles, laps and records, stay in their cells, and the lead is lost', () => {
  const game = jams(quiet().at({ A: [2, 5] }), 32, 5);
  expect([game.lead, game.scores]).toEqual(['E', [4, 0]]);
  game.answers(true);
  expect(game.skater('A')).toMatchObject({ post: 4, distance: 38, lane: 5 });
  expect(game.skater('E')).toMatchObject({ post: 0, distance: 1, lane: 6 });
  expect([game.lead, game.scores]).toEqual([null, [4, 0]]);
  expect(game.at({ A: [68, 6] }).moves('A', '2 K').scores).toEqual([5, 0]);
});

test('D33: the star is passed once a jam', () => {
  const game = jams(quiet().at({ A: [13, 5], V: [20, 1] }), 12, 2).answers(true);
  expect(game.moves('A', 'A K').asked.for).toBe('speed');
});

test('D32: she is not asked to call off a jam that has no move left', () => {
  const last = (jamRounds) =>
    quiet({ options: { jamRounds } })
      .at({ E: [12, 6] })
      .moves('E', '2')
      .staged(({ jam }) => void (jam.order = []))
      .turns('K');
  expect([last(2).waitsFor, last(1).waitsFor]).toEqual(['call E', 'break']);
});
