import { isAmong } from '../../../../engine/lists';
import { fittings, hirelings, rumours } from '../night/gear';
import { idsOf } from '../night/ids';

export const wares = { ...fittings, ...hirelings, ...rumours };
export type WareId = keyof typeof wares;

/** B63: the three places in port where something is sold. */
export const stalls: { heading: string; about: string; stock: WareId[] }[] = [
  { heading: 'Fittings', about: 'They last as long as the launch.', stock: idsOf(fittings) },
  { heading: 'Hirelings', about: 'For your next night only.', stock: idsOf(hirelings) },
  { heading: 'Rumours', about: 'For your next night only.', stock: idsOf(rumours) },
];

/** Those of some wares that are in one table. */
export const among = <Id extends WareId>(table: Record<Id, unknown>, ids: readonly WareId[]): Id[] =>
  idsOf(table).filter((id) => isAmong(ids, id));

export const isFitting = (id: WareId): boolean => id in fittings;

/** "a racing boiler", "iron plating", "word of the side door". */
export function wareInWords(id: WareId): string {
  const name = wares[id].name.toLowerCase();
  if (id in rumours) return `word of ${name}`;
  return name.endsWith('ing') ? name : `a ${name}`;
}
