import { playerName } from '../../../../engine/game';
import {
  fromWinner,
  joinSeasons,
  memberKey,
  type Merging,
  type PlanCopies,
  type PlanTerm,
  seasonTerm,
} from '../../../../engine/merging';
import { count, listed } from '../../../../engine/words';
import { choiceTerms, fittedTo, joinCareers, renumberedCareer } from '../career/merging';
import { coachInWords } from '../career/styles';
import { type Club, type Plan, planOf, type SeasonPlan } from './plan';
import { presetOf } from '../presets';
import { optionsSchema, roundsInJam } from '../setup';
import { roundsOf } from './rounds';
import { finalSlot, friendlySlot } from './table';

function clubTerms({ id, team, player, cards, style }: Club, season: number): PlanTerm[] {
  const owner = `${team.name}, in season ${season}`;
  const sheet = `${team.name} (${team.skaters.map(({ name }) => name).join(', ')})`;
  const coach = `${playerName(player)}, with ${cards} cards${style ? `, as ${coachInWords(style)}` : ''}`;
  const value = { player, cards, ...(style && { style }) };
  return [
    { key: memberKey(id, `sheet/${season}`), owner, part: 'sheet', value: team, words: sheet },
    { key: memberKey(id, `coach/${season}`), owner, part: 'coach', value, words: coach },
  ];
}

function seasonTerms({ league, legs, options, clubs }: SeasonPlan, index: number): PlanTerm[] {
  const season = index + 1;
  const term = (part: string, value: unknown, words: string) => seasonTerm(season, part, value, words);
  const { halfLength } = options;
  const jamRounds = roundsInJam({ options });
  const half = 'jams' in halfLength ? count(halfLength.jams, 'jam') : `${halfLength.minutes} minutes`;
  const teams = listed(clubs.map(({ team }) => team.short));
  const fixtures = `${teams} meet ${legs === 1 ? 'once' : 'twice'} in the ${league} league`;
  return [
    { ...term('fixtures', { league, legs, clubs: clubs.map(({ id }) => id) }, fixtures), arranges: season },
    { ...term('rules', options.preset, presetOf({ options }).name), arranges: season },
    term('halves', halfLength, half),
    term('jams', jamRounds, count(jamRounds, 'round')),
    ...clubs.flatMap((club) => clubTerms(club, season)),
  ];
}

function joinSeason(copies: PlanCopies<Plan>, from: (part: string) => SeasonPlan, season: number) {
  const { league, legs, clubs } = from('fixtures');
  function joinClub({ id }: Club): Club {
    const clubIn = ({ seasons }: Plan) => seasons[season - 1]?.clubs.find((club) => club.id === id);
    const own = (part: string) => fromWinner(copies, memberKey(id, `${part}/${season}`), clubIn);
    return { ...own('coach'), team: own('sheet').team };
  }
  const [{ preset }, jams] = [from('rules').options, from('jams').options];
  // Rounds that were left to one preset have to be spelled out under another.
  const jamRounds = jams.preset === preset ? jams.jamRounds : roundsInJam({ options: jams });
  const options = { ...from('halves').options, preset, jamRounds };
  return { league, legs, options, clubs: clubs.map(joinClub) };
}

/**
 * The terms that can keep a season in the joined plan. A release with no presets kept no record of the rules when a
 * season was taken back, so they count only once a copy has chosen some.
 */
function keepersOf({ here, file }: PlanCopies<Plan>): string[] {
  const unnamed = optionsSchema.parse({}).preset;
  const isChosen = [...here.seasons, ...file.seasons].some(({ options }) => options.preset !== unnamed);
  return ['fixtures', 'halves', 'jams', ...(isChosen ? ['rules'] : [])];
}

const clubsOf = ({ seasons }: Plan): Club[] => seasons.flatMap(({ clubs }) => clubs);

export const leagueMerging: Merging<Plan> = {
  terms: (plan) => [...plan.seasons.flatMap(seasonTerms), ...choiceTerms(plan)],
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
    ...(plan.career && { career: renumberedCareer(plan.career, newId) }),
  }),
  join(copies, bookings) {
    const { here, file } = copies;
    const seasons = joinSeasons(copies, bookings, keepersOf(copies), (from, season) =>
      joinSeason(copies, from, season),
    );
    return {
      seasons,
      nextId: Math.max(here.nextId, file.nextId),
      ...(here.career && { career: fittedTo(seasons, joinCareers(copies, here.career)) }),
    };
  },
  callsFor(plan, { season, slot, members }) {
    const { clubs, legs } = planOf(plan, season);
    const meet = (teams: Club[]) => members.every((id) => teams.some((club) => club.id === id));
    if (slot === finalSlot || slot === friendlySlot) return meet(clubs);
    return roundsOf(clubs, legs)[Number(slot) - 1]?.pairs.some(meet) ?? false;
  },
};
