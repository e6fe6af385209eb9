import { expect, test } from 'vitest';
import { kills } from './kills';

test('a host that is killed in each of its activities loses nothing', async () => {
  expect(await kills({ count: 6, seed: 'short' })).toMatch(/^6 kills.* None of [1-9]\d* acknowledged/);
});
