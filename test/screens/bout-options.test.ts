import { expect, test } from 'vitest';
import { shallowRef } from 'vue';
import { minutesFor, roughly } from '../../games/derby/ui/setup/bout-length';
import { useBoutOptions } from '../../games/derby/ui/setup/bout-options';

test("an earlier release's draft is Full rules, and its 8 rounds do not follow it to Club night", () => {
  const options = shallowRef({ halfLength: { jams: 9 }, jamRounds: 8 });
  const { preset, jamRounds } = useBoutOptions(options);
  expect([preset.value, jamRounds.value]).toEqual(['full', 8]);
  preset.value = 'club-night';
  expect(options.value).toEqual({ preset: 'club-night', halfLength: { jams: 9 } });
  expect(jamRounds.value).toBe(3);
});

test("a bout's estimate follows its halves and its rounds, and is no finer than it can be", () => {
  const minutes = (halfLength, jamRounds?) => minutesFor({ preset: 'club-night', halfLength, jamRounds });
  expect(minutes({ jams: 4 })).toBe(2 * minutes({ jams: 2 }));
  expect(minutes({ jams: 2 }, 6)).toBe(2 * minutes({ jams: 2 }));
  expect(minutes({ minutes: 50 })).toBe(100);
  expect([1, 36, 121, 160, 360].map(roughly)).toEqual([
    '5 minutes',
    '35 minutes',
    '120 minutes',
    '2½ hours',
    '6 hours',
  ]);
});
