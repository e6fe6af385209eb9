import { assertDefined } from '../../../../engine/refusal';
import { type CampaignSlot, inSeason } from '../../../../engine/series';
import type { Plan } from '../season/plan';
import { type SeasonRecord, termsOf } from '../season/standings';
import type { Expedition, Night } from './choices';

export const expeditionOf = (plan: Plan): Expedition => assertDefined(plan.expedition, 'an expedition');

/** A game's slot is the number of its night, which it keeps when another is deleted. */
export const nightOf = ({ season, slot }: CampaignSlot): Night => ({ season, night: Number(slot) });

export const isNightSlot = (slot: string): boolean => /^[1-9]\d{0,5}$/.test(slot);

export const nameOfNight = ({ season, night }: Night): string => `Season ${season}, night ${night}`;

/** The night after all that a season has had. */
export function comingNight(
  { plan, played }: SeasonRecord,
  season = plan.seasons.length,
): Night & { isLast: boolean } {
  const games = inSeason(played, season);
  const night = Math.max(0, ...games.map((game) => nightOf(game).night)) + 1;
  return { season, night, isLast: games.length + 1 === termsOf(plan, season).length };
}
