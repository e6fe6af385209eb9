import { expect, test } from 'vitest';
import { bouts, patience, season } from './play-out';

test('bouts by random bots all finish, by way of the rarer rules', patience, async ({ annotate }) => {
  const { finished, figures, eventTypes } = season('random');
  await annotate(JSON.stringify(figures));
  expect(finished).toBe(bouts);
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

test.each(['club-night', 'rookie'])('%s bouts by random bots all finish', patience, (preset) => {
  expect(season('random', preset).finished).toBe(bouts);
});
