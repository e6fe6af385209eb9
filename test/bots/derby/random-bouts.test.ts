import { expect, test } from 'vitest';
import { patience, season } from './play-out';

test('200 bouts by random bots all finish, by way of the rarer rules', patience, async ({ annotate }) => {
  const { finished, figures, eventTypes } = season('random');
  await annotate(JSON.stringify(figures));
  expect(finished).toBe(200);
  expect(eventTypes).toEqual(
    expect.arrayContaining([
      'injured',
      'penalty',
      'returned',
      'star-pass',
      'rejoined',
      'remade',
      'whipped',
      'idle',
    ]),
  );
});
