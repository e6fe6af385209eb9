import {
  memberKey,
  type Merging,
  type PlanCopies,
  type PlanTerm,
  seasonsKept,
  valueOf,
} from '../../../../engine/merging';
import { assertDefined } from '../../../../engine/refusal';
import { count, listed } from '../../../../engine/words';
import type { Club, Plan, SeasonPlan } from './plan';
import { roundsOf } from './rounds';
import { finalSlot, friendlySlot } from './table';

const seasonKey = (season: number, part: string) => `season/${season}/${part}`;
const seasonParts = ['fixtures', 'halves', 'jams'];

function clubTerms({ id, team, player, cards }: Club, season: number): PlanTerm[] {
  const owner = `${team.name}, in season ${season}`;
  const skaters = team.skaters.map(({ name }) => name).join(', ');
  return [
    {
      key: memberKey(id, `sheet/${season}`),
      owner,
      part: 'sheet',
      value: team,
      words: `${team.name} (${skaters})`,
    },
    {
      ...{ key: memberKey(id, `coach/${season}`), owner, part: 'coach', value: { player, cards } },
      words: `${player === 'person' ? 'a person' : `the ${player} bot`}, with ${cards} cards`,
    },
  ];
}

function seasonTerms({ league, legs, options, clubs }: SeasonPlan, index: number): PlanTerm[] {
  const season = index + 1;
  const term = (part: string, value: unknown, words: string) => ({
    ...{ key: seasonKey(season, part), owner: `Season ${season}` },
    ...{ part, value, words },
  });
  const { halfLength, jamRounds } = options;
  const teams = listed(clubs.map(({ team }) => team.short));
  const fixtures = `${teams} meet ${legs === 1 ? 'once' : 'twice'} in the ${league} league`;
  return [
    { ...term('fixtures', { league, legs, clubs: clubs.map(({ id }) => id) }, fixtures), arranges: season },
    term(
      'halves',
      halfLength,
      'jams' in halfLength ? count(halfLength.jams, 'jam') : `${halfLength.minutes} minutes`,
    ),
    term('jams', jamRounds, count(jamRounds, 'round')),
    ...clubs.flatMap((club) => clubTerms(club, season)),
  ];
}

function joinSeason(copies: PlanCopies<Plan>, season: number): SeasonPlan {
  const seasonIn = ({ seasons }: Plan) => seasons[season - 1];
  const from = (part: string) =>
    assertDefined(valueOf(copies, seasonKey(season, part), seasonIn), `season ${season}`);
  const { league, legs, clubs } = from('fixtures');
  function joinClub({ id }: Club): Club {
    const clubIn = (plan: Plan) => seasonIn(plan)?.clubs.find((club) => club.id === id);
    const own = (part: string) =>
      assertDefined(valueOf(copies, memberKey(id, `${part}/${season}`), clubIn), 'a team');
    return { ...own('coach'), team: own('sheet').team };
  }
  const options = { ...from('halves').options, jamRounds: from('jams').options.jamRounds };
  return { league, legs, options, clubs: clubs.map(joinClub) };
}

const clubsOf = ({ seasons }: Plan): Club[] => seasons.flatMap(({ clubs }) => clubs);

export const leagueMerging: Merging<Plan> = {
  terms: ({ seasons }) => seasons.flatMap(seasonTerms),
  members: (plan) => [
    ...new Map(
      clubsOf(plan).map(({ id, team }) => [id, { id, name: team.name, formerNames: null }]),
    ).values(),
  ],
  renumbered: (plan, newId) => ({
    seasons: plan.seasons.map((season) => ({
      ...season,
      clubs: season.clubs.map((club) => ({ ...club, id: newId(club.id) })),
    })),
    nextId: clubsOf(plan).reduce((next, { id }) => Math.max(next, newId(id) + 1), plan.nextId),
  }),
  join: (copies, bookings) => ({
    seasons: seasonsKept(copies, bookings, (season) =>
      seasonParts.map((part) => seasonKey(season, part)),
    ).map((season) => joinSeason(copies, season)),
    nextId: Math.max(copies.here.nextId, copies.file.nextId),
  }),
  callsFor({ seasons }, { season, slot, members }) {
    const { clubs, legs } = assertDefined(seasons[season - 1], `season ${season}`);
    const meet = (teams: Club[]) => members.every((id) => teams.some((club) => club.id === id));
    if (slot === finalSlot || slot === friendlySlot) return meet(clubs);
    return roundsOf(clubs, legs)[Number(slot) - 1]?.pairs.some(meet) ?? false;
  },
};
