import { sumOf } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { type CampaignRecord, inSeason, type Played } from '../../../../engine/series';
import { alike, count } from '../../../../engine/words';
import { of } from '../bout';
import { presetOf } from '../presets';
import { type Club, type Plan, planOf } from './plan';
import { roundsOf } from './rounds';
import type { Tally } from './tally';

export type LeagueRecord = CampaignRecord<{ plan: Plan; tally: Tally }>;

export const finalSlot = 'final';
/** A bout that counts for the skaters' careers alone. */
export const friendlySlot = '';

export interface Fixture {
  /** The number of its round, or the final. */
  slot: string;
  clubs: [Club, Club];
  bout: Played<Tally> | null;
}

/** A club's side of a finished bout, whichever seat it had. */
export function resultFor(bout: Played<Tally> | null, { id }: Pick<Club, 'id'>) {
  const seat = bout?.members.indexOf(id) ?? -1;
  if (!bout?.tally || seat < 0) return null;
  const { sides, winner } = bout.tally;
  const points = winner === null ? 1 : winner === seat ? 2 : 0;
  return { ...of(sides, seat), against: of(sides, 1 - seat).score, points };
}

function rowOf(club: Club, fixtures: Fixture[]) {
  const results = fixtures.flatMap(({ bout }) => resultFor(bout, club) ?? []);
  const [scored, against] = [sumOf(results, ({ score }) => score), sumOf(results, (each) => each.against)];
  const having = (points: number) => results.filter((each) => each.points === points).length;
  const [won, drawn, lost] = [having(2), having(1), having(0)];
  const [difference, points] = [scored - against, 2 * won + drawn];
  return { club, played: results.length, won, drawn, lost, scored, against, difference, points };
}
export type Row = ReturnType<typeof rowOf>;

/** By points, then points difference, then the bouts among those still level, then points scored, then order of entry. */
function tableOf(clubs: Club[], fixtures: Fixture[]): Row[] {
  const rows = clubs.map((club) => rowOf(club, fixtures));
  const behind = (a: Row, b: Row) => b.points - a.points || b.difference - a.difference;
  function headToHead(row: Row): Row {
    const level = rows.filter((other) => behind(row, other) === 0).map(({ club }) => club);
    return rowOf(
      row.club,
      fixtures.filter((fixture) => fixture.clubs.every((club) => level.includes(club))),
    );
  }
  return rows.toSorted((a, b) => behind(a, b) || behind(headToHead(a), headToHead(b)) || b.scored - a.scored);
}

/** A final is between the top two as they stand now, so one that a corrected result has overtaken no longer counts. */
export function seasonOf({ plan, played }: LeagueRecord, season = plan.seasons.length) {
  const terms = planOf(plan, season);
  const bouts = inSeason(played, season);
  const fixture = (slot: string, clubs: [Club, Club]): Fixture => ({
    slot,
    clubs,
    bout:
      bouts.find((bout) => bout.slot === slot && clubs.every(({ id }) => bout.members.includes(id))) ?? null,
  });
  const rounds = roundsOf(terms.clubs, terms.legs).map(({ pairs, bye }, i) => ({
    bye,
    fixtures: pairs.map((clubs) => fixture(String(i + 1), clubs)),
  }));
  const regular = rounds.flatMap(({ fixtures }) => fixtures);
  const table = tableOf(terms.clubs, regular);
  const placed = (place: number) => assertDefined(table[place], 'two teams').club;
  const final = regular.every(({ bout }) => bout?.tally) ? fixture(finalSlot, [placed(0), placed(1)]) : null;
  // Only a double forfeit leaves a final with no winner, and then the table decides.
  const champion = final?.clubs.find((club) => resultFor(final.bout, club)?.points) ?? null;
  const fixtures = final ? [...regular, final] : regular;
  const others = bouts.filter((bout) => !fixtures.some((each) => each.bout === bout));
  return { season, terms, bouts, rounds, regular, table, final, champion, fixtures, others };
}
export type Season = ReturnType<typeof seasonOf>;

/** D25: the skaters who miss a club's next bout, by their places on its sheet. Everyone is fit for a new season. */
export function absentFor({ terms, bouts, others }: Season, club: Club): number[] {
  if (presetOf(terms).setSkaters) return [];
  const last = bouts.findLast((bout) => bout.members.includes(club.id) && !others.includes(bout));
  const hurt = resultFor(last ?? null, club)?.skaters.filter(({ grave }) => grave) ?? [];
  return club.team.skaters.flatMap(({ name }, member) =>
    hurt.some((her) => alike(her.name, name)) ? member : [],
  );
}

export function headlineOf({ season, terms, table, regular, final, champion }: Season): string {
  if (champion) return `The ${champion.team.short} are champions of season ${season}`;
  if (final) return `The final: ${final.clubs.map(({ team }) => team.short).join(' v ')}`;
  const finished = regular.filter(({ bout }) => bout?.tally).length;
  if (finished === 0) return `Season ${season}, in the ${terms.league} league, has no result yet`;
  return `The ${table[0]?.club.team.short} lead, after ${finished} of ${count(regular.length, 'bout')}`;
}
