import { cached } from '../../../../engine/lists';
import type { Club } from './plan';
import { type LeagueRecord, resultFor } from './table';
import { type Statistic, statistics } from './tally';

export type Career = { name: string; club: Club; bouts: number } & Record<Statistic, number>;

const nothingYet = { jams: 0, points: 0, blocks: 0, hits: 0, penalties: 0, injuries: 0 };

/** Everyone who has skated, in one season or in all, best scorer first. Friendlies count. */
export function careersOf({ plan, played }: LeagueRecord, season: number | null): Career[] {
  const seasons = season === null ? plan.seasons : plan.seasons.slice(season - 1, season);
  const clubs = new Map(seasons.flatMap((each) => each.clubs).map((club) => [club.id, club]));
  const careers = new Map<string, Career>();
  for (const bout of played.filter((each) => season === null || each.season === season)) {
    for (const club of bout.members.flatMap((id) => clubs.get(id) ?? [])) {
      for (const outing of resultFor(bout, club)?.skaters ?? []) {
        const key = `${club.id}/${outing.name.toLowerCase()}`;
        const career = cached(careers, key, () => ({ name: outing.name, club, bouts: 0, ...nothingYet }));
        career.bouts += 1;
        for (const what of statistics) career[what] += outing[what];
      }
    }
  }
  return [...careers.values()].sort((a, b) => b.points - a.points || b.hits - a.hits);
}
