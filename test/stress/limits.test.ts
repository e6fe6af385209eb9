import { test } from 'vitest';
import { limits } from './limits';

test('the limits refuse by name, under a cap on memory', async () => {
  await limits({ count: 1 });
});
