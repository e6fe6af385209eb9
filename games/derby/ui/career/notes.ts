import type { Seat } from '../../../../engine/game';
import { of, type StaticData } from '../../rules/bout';

/** What a skater has gained, or is carrying, in a career's bout. Her sheet has all of it counted in. */
export function notesInBout({ career }: StaticData, seat: Seat, member: number): string[] {
  const her = career && of(career.sides, seat).skaters[member];
  if (!her) return [];
  return [...(her.grudge ? [`Grudge against ${her.grudge}: +1 Soul`] : []), ...her.notes];
}
