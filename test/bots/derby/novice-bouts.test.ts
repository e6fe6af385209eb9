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
