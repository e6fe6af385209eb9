import { expect, test } from 'vitest';
import { seeded } from '../../engine/random';

const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** Pearson's statistic for outcomes that should be equally likely. */
function chiSquare(outcomes, kinds) {
  const counts = [...Map.groupBy(outcomes, String).values()].map(({ length }) => length);
  expect(counts).toHaveLength(kinds);
  const fair = outcomes.length / kinds;
  return counts.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
}

// A stored game deals on from its seed, so no release may change these.
test('a seed gives the numbers that it always has', () => {
  const random = seeded('golden', 'shoe', 0);
  expect(
    upTo(6)
      .map(() => random.below(1000))
      .join(' '),
  ).toBe('295 537 328 18 787 817');
  expect(random.between(-1, 1)).toBe(0.8457420718117445);
  expect(random.pick([...'abcdefgh'])).toBe('f');
  expect(random.shuffled(upTo(10)).join(' ')).toBe('9 1 5 4 7 6 2 3 8 0');
});

test('seeds that differ in any part, or in where the parts divide, give other numbers', () => {
  const seeds = [['a', 1, 23], ['a', 12, 3], ['a', 1, 24], ['b', 1, 23], ['a', 123], ['']];
  expect(new Set(seeds.map((parts) => seeded(...parts).below(2 ** 30))).size).toBe(seeds.length);
});

test('a shuffle keeps every item, nulls too, and leaves its input alone', () => {
  const items = Object.freeze([null, 1, null, 2, 3, null]);
  for (const seed of upTo(50)) expect(seeded(seed).shuffled(items).toSorted()).toEqual(items.toSorted());
});

// Each bound is one that a fair source exceeds once in a thousand trials.
test('every order is equally likely, over shuffles whose seeds differ only in a counter', () => {
  const orders = upTo(24_000).map((shuffle) => seeded('fair', 'lots', shuffle).shuffled(upTo(4)));
  expect(chiSquare(orders, 24)).toBeLessThan(49.7);
});

test('the top of one shuffle tells nothing of the next', () => {
  const top = (shuffle) => seeded('fair', 'lots', shuffle).shuffled(upTo(3))[0];
  expect(
    chiSquare(
      upTo(9000).map((i) => [top(2 * i), top(2 * i + 1)]),
      9,
    ),
  ).toBeLessThan(26.1);
});
