import { expect, test } from 'vitest';
import { bouts, patience, season } from './play-out';

test(
  'novice bouts all finish, with 3 to 12 points and 3 to 7 rounds a jam, and few scoreless',
  patience,
  async ({ annotate }) => {
    const { finished, figures } = season('novice');
    await annotate(JSON.stringify(figures));
    expect(finished).toBe(bouts);
    expect(figures.pointsPerJam).toBeGreaterThanOrEqual(3);
    expect(figures.pointsPerJam).toBeLessThanOrEqual(12);
    expect(figures.roundsPerJam).toBeGreaterThanOrEqual(3);
    expect(figures.roundsPerJam).toBeLessThanOrEqual(7);
    expect(figures.scorelessShare).toBeLessThan(0.15);
  },
);

test(
  'club nights between novices all finish, in a few activations a jam and under 45 minutes',
  patience,
  () => {
    const { finished, figures } = season('novice', 'club-night');
    expect(finished).toBe(bouts);
    expect(figures.activationsPerJam).toBeLessThanOrEqual(20);
    expect(figures.pointsPerJam).toBeGreaterThanOrEqual(3);
    expect(figures.blocksPerJam).toBeGreaterThanOrEqual(2);
    // These bouts have four jams, where a whole one has eight.
    expect(2 * figures.minutes).toBeLessThanOrEqual(45);
  },
);

test('rookie bouts between novices all finish, with points in most jams', patience, () => {
  const { finished, figures } = season('novice', 'rookie');
  expect(finished).toBe(bouts);
  expect(figures.scorelessShare).toBeLessThan(0.15);
});
