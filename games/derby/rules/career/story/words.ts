import type { Played } from '../../../../../engine/series';
import type { Club } from '../../league/plan';
import { finalSlot } from '../../league/table';

export const the = ({ team }: Club): string => `the ${team.short}`;

export const roundOf = ({ slot }: Pick<Played, 'slot'>): string =>
  slot === finalSlot ? 'the final' : `round ${slot}`;
