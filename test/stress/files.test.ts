import { expect, test } from 'vitest';
import { files } from './files';

test('a mutated file is refused with its cause and changes nothing, or else can be played', async () => {
  const told = await files({ count: 40, seed: 'test' });
  expect(told.match(/: [1-9]\d* refused/g)).toHaveLength(5);
  expect(told).toMatch(/[1-9] played/);
});
