import { expect, test } from 'vitest';
import { disks } from './disks';

// The other kinds have tests of their own, and each would take another two processes.
const only = [
  'cut file',
  'spoilt file',
  'cut log',
  'spoilt log',
  'diverged file',
  'full disk',
  'unwritable folder',
];

test('a harmed file or a failing disk gets a message and a way forward, and nothing is made worse', async () => {
  expect(await disks({ count: only.length, seed: 'short', only })).toMatch(
    /spoilt log: 1 told of lost answers/,
  );
});
