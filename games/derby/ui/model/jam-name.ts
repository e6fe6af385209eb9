import type { Bout } from '../../rules/bout';

/** "Jam 3". A bout that is joined in its second half, as a challenge is, counts down to the whistle instead. */
export function jamName({ state, options: { halfLength } }: Bout, number = state.number): string {
  const joinedLate = state.half > 1 && !state.results.some(({ half }) => half === 1);
  if (!joinedLate || !('jams' in halfLength)) return `Jam ${number}`;
  const left = halfLength.jams - number + 1;
  return left > 1 ? `${left} jams left` : left === 1 ? 'Last jam' : 'Extra jam';
}

/** `jamName` for a column with the heading "Jam": "3", "2 left", "Last". */
export const jamHeading = (bout: Bout, number: number): string =>
  jamName(bout, number).replace(/^Jam | jams?/, '');

/** The half, or the pause before it. */
export function periodName({ phase, half, results }: Bout['state']): string {
  if (phase === 'over') return 'Full time';
  if (half > 2) return 'Overtime';
  if (half === 1) return 'First half';
  return phase === 'break' && results.at(-1)?.half !== 2 ? 'Half-time' : 'Second half';
}
