import { expect, test } from 'vitest';
import { seeded } from '../../engine/random';
import { requestSchema } from '../../protocol/requests';
import { messages } from './messages';
import { soundRequests } from './sound-requests';

test('malformed and out-of-turn messages are refused, at every depth, and change nothing', async () => {
  expect(await messages({ count: 320, seed: 'test' })).not.toMatch(/[( ]0 (as|by)/);
});

test('what is spoilt was a well-formed request, and there is one of every type', () => {
  const screen = { game: { id: 'a', kind: 'derby' }, lines: [{ number: 1 }], snapshot: { revision: 1 } };
  const sound = soundRequests(screen, { derby: 'b' }, seeded('sound'));
  const types = requestSchema.options.map(({ shape }) => shape.type.value);
  expect(types.filter((type) => !requestSchema.safeParse({ type, ...sound[type] }).success)).toEqual([]);
});
