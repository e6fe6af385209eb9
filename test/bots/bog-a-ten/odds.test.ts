import { expect, test } from 'vitest';
import { bogATenBots } from '../../../games/bog-a-ten/bots';
import { oddsOfKill, oddsOfTemple } from '../../../games/bog-a-ten/rules/odds/odds';

test('a full crew kills a Tylosaur with probability 0.585628', () => {
  expect(oddsOfKill(4, 48)).toBeCloseTo(0.585628, 6);
});

test('a hero and two retainers kill an Elasmosaur with probability 0.799299', () => {
  expect(oddsOfKill(3, 32)).toBeCloseTo(0.799299, 6);
});

test('a full crew survives the temple with probability 0.019662 with no tokens', () => {
  expect(oddsOfTemple(4, 0, 0)).toBeCloseTo(0.019662, 6);
});

test('it survives with probability 0.949296 with three of each colour', () => {
  expect(oddsOfTemple(4, 3, 3)).toBeCloseTo(0.949296, 6);
});

test('a lone hero fails against 8 hits only on a two', () => {
  expect(oddsOfKill(1, 8)).toBeCloseTo(1 - (76 / 78) * (8 / 102), 12);
});

test('a certainty is exactly 1, and an impossibility exactly 0', () => {
  expect([oddsOfKill(4, 25), oddsOfKill(4, 74), oddsOfTemple(1, 10, 10)]).toEqual([1, 0, 1]);
});

test('the odds commands pass each flag to its place', () => {
  const flags = { crew: 3, hits: 32, red: 1, black: 4 };
  const results = bogATenBots.odds.map(({ name, compute }) => [
    name,
    compute((flag) => flags[flag]).json.probability,
  ]);
  expect(Object.fromEntries(results)).toEqual({ kill: oddsOfKill(3, 32), temple: oddsOfTemple(3, 1, 4) });
});
