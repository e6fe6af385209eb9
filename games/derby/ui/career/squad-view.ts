import { isAmong } from '../../../../engine/lists';
import { count, listed } from '../../../../engine/words';
import { squadOf } from '../../rules/career/fold';
import { positionOf } from '../../rules/career/offers';
import {
  asSheSkates,
  canGain,
  type CareerSkater,
  costOfGain,
  isOut,
  notesOn,
} from '../../rules/career/skater';
import { fielded, type Squad } from '../../rules/career/squad';
import type { Club } from '../../rules/league/plan';
import { absentFor, type LeagueRecord, type Season } from '../../rules/league/table';
import { positions } from '../../rules/teams/made-up-team';
import { attributes } from '../../rules/teams/team';

/** "14 points and 2 hits in 3 bouts". */
export function deedsInWords({
  bouts,
  points,
  hits,
}: Pick<CareerSkater, 'bouts' | 'points' | 'hits'>): string {
  if (bouts === 0) return 'Yet to skate';
  const deeds = [points > 0 && count(points, 'point'), hits > 0 && count(hits, 'hit')].filter(
    (deed) => deed !== false,
  );
  return deeds.length > 0 ? `${listed(deeds)} in ${count(bouts, 'bout')}` : count(bouts, 'bout');
}

/** D45, D47: what the cheapest point of an attribute would cost her. Null if she cannot grow. */
function priceOfGrowth(her: CareerSkater): number | null {
  const prices = attributes.filter((each) => canGain(her, each)).map((each) => costOfGain(her, each));
  return her.arrival === 'signing' || prices.length === 0 ? null : Math.min(...prices);
}

function tileOf(squad: Squad, her: CareerSkater) {
  const { sheet, gains, experience } = her;
  const now = asSheSkates(her, { scouted: squad.scouted, grudge: false });
  return {
    name: sheet.name,
    position: positionOf(squad, her),
    figures: attributes.map((attribute) => ({
      attribute,
      value: now[attribute],
      isDown: now[attribute] < sheet[attribute],
      isUp: now[attribute] > sheet[attribute] || isAmong(gains, attribute),
    })),
    abilities: sheet.abilities,
    experience,
    price: priceOfGrowth(her),
    isOut: isOut(her),
    notes: notesOn(her, squad.season),
    deeds: deedsInWords(her),
  };
}
export type Tile = ReturnType<typeof tileOf>;

/** A team's skaters by position, with the figures that they would take into its next bout. */
export const tilesOf = (squad: Squad): Tile[] =>
  squad.skaters
    .map((her) => tileOf(squad, her))
    .sort((a, b) => positions.indexOf(a.position) - positions.indexOf(b.position));

export const formerInWords = ({ former }: Squad): string[] =>
  former.map((her) => {
    const how = her.released ? 'let go in' : 'retired after';
    const deeds = her.bouts > 0 ? `, with ${deedsInWords(her)}` : '';
    return `${her.sheet.name}, ${how} season ${her.lastSeason}${deeds}.`;
  });

/** D25, D46: the names of those who miss a team's next bout. */
export function missingFor(record: LeagueRecord, season: Season, club: Club, rivals: Club): string[] {
  if (!record.plan.career) return absentFor(season, club).flatMap((i) => club.team.skaters[i]?.name ?? []);
  const skaters = fielded(squadOf(record, club.id, season.season), rivals.id);
  return skaters.filter(({ absent }) => absent).map(({ sheet }) => sheet.name);
}
