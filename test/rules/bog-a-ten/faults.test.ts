import { expect, test } from 'vitest';
import { chart, spots } from './survey';
import { lagoon } from './table';

const inMidFight = () => lagoon({ crews: 2, swimming: false }).allStay().turns('K 2 2').turns('2');

function faultsAfter(damage) {
  const { referee, state } = inMidFight();
  const damaged = structuredClone(state);
  damage(damaged);
  return referee.faults(damaged).join('\n');
}

const acrossTheTemple = { goal: { to: 'exit' }, ahead: [chart.temple.centre, chart.exit], beach: null };

test.each([
  ['men fit its status', { men: 0 }],
  ['men fit its status', { men: 5 }],
  ['men fit its status', { status: 'restarting' }],
  ['it has three retainers at most', { hero: 'dead' }],
  ['it has three retainers at most', { men: 1, wounded: true }],
  ['integrity is in range', { integrity: 31 }],
  ['tokens are not negative', { tokens: { red: 0, black: -1 } }],
  ['the bow is in water and on the map', { at: spots.island }],
  ['the bow is in water and on the map', { at: [-1, 5] }],
  ['its terrain is that of its bow', { at: spots.shallows }],
  ['its landing point is at its beach', { place: { on: 'beach', beach: 0 } }],
  ['its course stays in water', { course: acrossTheTemple }],
  ['it swims only if that is allowed', { integrity: 0 }],
  ['no island is searched more than twice', { searches: [3, 0, 0, 0, 0] }],
  ['not too many islands are searched', { searches: [1, 1, 1, 0, 0] }],
  ['its stone exists', { place: { on: 'stones', stone: 11, passed: 10 } }],
  ['an order waits only for the other crews', { order: { move: 'stay' } }],
  ['only an idol gets it out', { status: 'escaped' }],
])('a crew is faulted unless %s', (fault, change) => {
  expect(faultsAfter((state) => Object.assign(state.crews[0], change))).toContain(`Red: ${fault}`);
});

test.each([
  ['creatures leave with the turn', (state) => (state.phase = 'movement')],
  ['each crew has its own start mark', (state) => (state.crews[1].mark = 0)],
  ['the shoe count is in range', (state) => (state.shoe.turned = 78)],
  ['fights are in the combat phase', (state) => (state.phase = 'encounters')],
  ["the app's shoe has a card left", (state) => (state.dealt.place = 78)],
  ['clashes are in their own phase', (state) => (state.clash = { seat: 0, target: 1 })],
  ['a crew does not clash with itself', (state) => (state.clash = { seat: 0, target: 0 })],
  ['crews act against each other only with rivalry', (state) => (state.rivalry.idle = [0])],
  ['a fight has creatures', (state) => (state.fight.foes = [])],
  ['each man fires one card', (state) => (state.fight.shooters = 0)],
  ['an escape ends the game with its phase', (state) => (state.crews[1].status = 'escaped')],
])('a state is faulted unless %s', (fault, damage) => {
  expect(faultsAfter(damage)).toContain(fault);
});

test('an undamaged state has no faults', () => {
  expect(faultsAfter(() => null)).toBe('');
});
