import { count, listed } from '../../../../engine/words';
import type { Grave, Hand } from '../../rules/expedition/company';
import { place } from '../../rules/expedition/story/words';

/** "3 nights, 2 kills, 1 idol". */
export function deedsInWords({ nights, kills, idols }: Hand): string {
  if (nights === 0) return 'new';
  const deeds = [
    kills.length > 0 && count(kills.length, 'kill'),
    idols > 0 && `${count(idols, 'idol')} lifted`,
  ];
  return [count(nights, 'night'), ...deeds].filter(Boolean).join(', ');
}

/** To follow the man's name. A grave of an earlier season than the one shown says which. */
export function epitaphOf({ to, lagoon, night, season }: Grave, shown: number): string {
  const when = season === shown ? `night ${night}` : `night ${night} of season ${season}`;
  return `${to === null ? 'was shut in' : `fell to ${to}`} at ${place(lagoon)}, on ${when}`;
}

/** "the Petrel and the Dauntless". */
export const byName = (things: { name: string }[]): string => listed(things.map(({ name }) => `the ${name}`));
