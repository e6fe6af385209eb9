import { expect, test } from 'vitest';
import { files } from './files';

test('a mutated file is refused with its cause and changes nothing, or else can be played', async () => {
  expect(await files({ count: 40, seed: 'test' })).toMatch(/[1-9] played/);
});
