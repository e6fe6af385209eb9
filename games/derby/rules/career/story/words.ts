import { seeded } from '../../../../../engine/random';
import type { Played } from '../../../../../engine/series';
import type { Club } from '../../league/plan';
import { finalSlot } from '../../league/table';

const ordinals = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);

export const nth = (place: number): string => ordinals[place - 1] ?? `${place}th`;

export const the = ({ team }: Club): string => `the ${team.short}`;

export const roundOf = ({ slot }: Pick<Played, 'slot'>): string =>
  slot === finalSlot ? 'the final' : `round ${slot}`;

/** One of several ways to say a thing, and always the same one for the same occasion. */
export const oneOf = (ways: string[], ...occasion: (string | number)[]): string =>
  seeded('words', ...occasion).pick(ways);
