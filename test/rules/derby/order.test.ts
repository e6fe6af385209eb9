import { expect, test } from 'vitest';
import { rink } from './rink';

/** The next round's order, with a tie's skaters together. */
function orderAfter(game) {
  const { jam, activation } = game.endsRound().state;
  const groups = [...(activation ? [[activation.skater]] : []), ...jam.order];
  return groups.map((group) => group.map((index) => game.nameAt(index)).join('')).join(' ');
}

test('D13: a round goes from the front of the field to the back', () => {
  expect(orderAfter(rink())).toBe('VA WB XC YD ZE');
  expect(orderAfter(rink().at({ Y: [3, 6], E: [2, 6] }))).toBe('Y E VA WB XC D Z');
});

test('D13: a tie goes to the higher card, then the higher Speed, then the inner lane', () => {
  expect(rink().turns('5 6').waitsFor).toBe('strategy A');
  expect(rink({ A: { speed: 9 } }).turns('6 5').waitsFor).toBe('strategy V');
  expect(rink({ A: { speed: 9 } }).turns('5 5').waitsFor).toBe('strategy A');
  expect(rink().turns('5 5').waitsFor).toBe('strategy V');
  expect(rink().turns('A 2').waitsFor).toBe('strategy A');
});

test("D13: a tie's cards are turned up when its turn comes, and stay up", () => {
  const game = rink().turns('2 3 A').accepts();
  expect([game.namesIn('shown'), game.waitsFor]).toEqual(['VA', 'strategy V']);
  expect(game.turns('A').accepts().waitsFor).toBe('tie W');
  expect(game.eventsOf('speed').map(({ counts }) => counts)).toEqual([3, 2]);
});

test('D13: the order is fixed at the start of the round', () => {
  const game = rink()
    .at({ E: [12, 6] })
    .turns('2 3 A')
    .accepts()
    .turns('A')
    .accepts();
  expect(game.waitsFor).toBe('tie W');
});

test('D13: the front is judged on the track, from 18 behind the rear middle blocker to 17 ahead', () => {
  // The two middle blockers are at −2 and −1.
  expect(orderAfter(rink().at({ E: [15, 6], Z: [16, 6] }))).toBe('E VA WB XC YD Z');
  expect(orderAfter(rink().at({ E: [35, 6], Z: [40, 6] }))).toBe('Z VA WBE XC YD');
});

test('D13: with no blocker on the track the last middle is kept', () => {
  expect(
    orderAfter(
      rink()
        .inBox('ABCDVWXY')
        .at({ E: [15, 6], Z: [16, 6] }),
    ),
  ).toBe('E Z');
});

test('D13: everyone is activated once in a round', () => {
  const game = rink({ cards: ['dealt', 'dealt'] }).orders('never');
  while (game.state.jam.round === 1) game.accepts();
  expect([...game.namesIn('speed')].sort().join('')).toBe('ABCDEVWXYZ');
});
