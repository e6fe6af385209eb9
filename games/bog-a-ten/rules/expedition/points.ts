import { sumOf } from '../../../../engine/lists';
import type { Terms } from '../season/plan';
import type { Tally } from '../season/tally';

export const usualNights = 6;

/** B66. */
export const lastNightCounts = 2;

/** B65: for a night that it missed, a crew has half the average of those who sailed. */
export const pointsAshore = ({ points }: Terms, { crews }: Tally): number =>
  Math.round(sumOf(crews, ({ place }) => points[place - 1] ?? 0) / Math.max(1, crews.length) / 2);

/**
 * B65, B66: what each game of an expedition is worth to a crew. `usual` is what it would score in a plain season,
 * and null where it stayed at home. It is paid for no more missed nights than it has sailed, and never for the last.
 */
export function worthOfNights(
  terms: Terms,
  games: { tally: Tally; isLast: boolean }[],
  usual: (number | null)[],
): number[] {
  let excused = usual.filter((score) => score !== null).length;
  return games.map(({ tally, isLast }, i) => {
    const score = usual[i] ?? null;
    if (score !== null) return score * (isLast ? lastNightCounts : 1);
    return !isLast && excused-- > 0 ? pointsAshore(terms, tally) : 0;
  });
}
