import type { Crew } from '../state';
import { fittings, hirelings, rumours, traits } from './gear';
import { mostOf, type Perk, type Perks } from './perks';

export type Equipped = Pick<Crew, 'integrity' | 'weather' | 'outfit'>;

/** B57: the name of the launch that a crew set out in, while it still has that one. */
export const launchOf = ({ outfit, integrity }: Equipped): string | null =>
  outfit && !outfit.isReplaced && integrity > 0 ? outfit.launch : null;

/** B57: the fittings, hirelings and rumours that are of use to it now. */
export function gearOf(crew: Equipped): { name: string; perks: Perks }[] {
  const { outfit } = crew;
  if (!outfit) return [];
  return [
    ...(launchOf(crew) === null ? [] : outfit.fittings.map((id) => fittings[id])),
    ...outfit.hirelings.map((id) => hirelings[id]),
    ...outfit.rumours.map((id) => rumours[id]),
  ];
}

/** B58. */
export function perkOfMan({ outfit }: Equipped, place: number, perk: Perk): number {
  let total = 0;
  for (const id of outfit?.men[place]?.traits ?? []) {
    const perks: Perks = traits[id].perks;
    total += perks[perk] ?? 0;
  }
  return total;
}

/** B55: one of a crew's numbers, as things stand. It is 0 outside an expedition. */
export function perkOf(crew: Equipped, perk: Perk): number {
  const { weather, outfit } = crew;
  if (!weather && !outfit) return 0;
  let total = weather?.[perk] ?? 0;
  for (const { perks } of gearOf(crew)) total += perks[perk] ?? 0;
  outfit?.men.forEach((_, place) => {
    if (!outfit.fallen.includes(place)) total += perkOfMan(crew, place, perk);
  });
  return Math.min(total, mostOf[perk] ?? Infinity);
}
