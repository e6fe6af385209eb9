import { z } from 'zod';
import { isRefusal, read, readFiled } from '../../../../engine/refusal';
import { inSeason, type Series } from '../../../../engine/series';
import { shortened } from '../../../../engine/words';
import { refuse } from '../refusals';
import type { Derby } from '..';
import { roundsInJam } from '../setup';
import { dressedToVisit } from '../teams/colours';
import { teamFormat } from '../teams/format';
import { isShipped } from '../teams/shipped';
import { amend, begin } from './amendments';
import { leagueMerging } from './merging';
import { leastRounds, type Plan, planOf, planSchema } from './plan';
import {
  absentFor,
  finalSlot,
  type Fixture,
  friendlySlot,
  headlineOf,
  type LeagueRecord,
  seasonOf,
} from './table';
import { type Tally, tallyOf, tallySchema } from './tally';

export interface Leagues {
  plan: Plan;
  tally: Tally;
}

/** A fixture, by its slot and its home team. An earlier season has one to play if a bout was deleted or corrected. */
const wantedSchema = z.strictObject({ slot: z.string().max(20), home: z.int(), season: z.int().optional() });
export type Wanted = z.infer<typeof wantedSchema>;

/** No clock runs in a bout that nobody watches, so it has the halves that take about as long. */
const unwatchedHalf = { jams: 9 };

const findSeason = (record: LeagueRecord, season = record.plan.seasons.length) =>
  record.plan.seasons[season - 1] ? seasonOf(record, season) : refuse('noSuch', 'season');

/** An emoji is one letter, but takes more than one of a name's 60 characters. */
function nameOfBout({ slot, clubs }: Omit<Fixture, 'bout'>, letters = 20): string {
  const teams = clubs.map(({ team }) => shortened(team.short, letters)).join(' v ');
  const round = slot === finalSlot ? 'Final' : `Round ${slot}`;
  const name = `${round}: ${teams}`;
  return name.length <= 60 ? name : letters > 1 ? nameOfBout({ slot, clubs }, letters - 1) : round;
}

function stage(record: LeagueRecord, chosen: unknown, unwatched: boolean) {
  const wanted = read(wantedSchema, chosen, 'a fixture');
  if (isRefusal(wanted)) return wanted;
  const season = findSeason(record, wanted.season);
  if (isRefusal(season)) return season;
  const { slot, home } = wanted;
  const fixture = season.fixtures.find((each) => each.slot === slot && each.clubs[0].id === home);
  if (!fixture) return refuse('noSuch', 'fixture');
  if (fixture.bout) return refuse('boutPlayed');
  const { clubs } = fixture;
  // Its injuries are not known until it is over.
  const busy = season.fixtures.find(
    ({ bout }) => bout?.tally === null && clubs.some(({ id }) => bout.members.includes(id)),
  );
  if (busy?.bout) return refuse('boutUnfinished', busy.bout.name);
  const { league, options } = season.terms;
  const sides = clubs.map((club) => ({
    team: club === clubs[0] ? club.team : dressedToVisit(club.team, clubs[0].team),
    player: club.player,
    cards: club.cards,
    absent: absentFor(season, club),
  }));
  const halfLength = unwatched && 'minutes' in options.halfLength ? unwatchedHalf : options.halfLength;
  const jamRounds = Math.max(leastRounds, roundsInJam(season.terms));
  const stakes = slot === finalSlot ? 'final' : 'league';
  return {
    plan: record.plan,
    booking: { season: season.season, slot, members: clubs.map(({ id }) => id) },
    name: nameOfBout(fixture),
    choices: { sides, league, options: { ...options, halfLength, jamRounds, stakes } },
  };
}

export const leagues: Series<Derby, Leagues> = {
  planVersion: 3,
  tallyVersion: 1,
  begin,
  readPlan: (stored) => readFiled(planSchema, stored, 'a league'),
  readTally: (stored) => tallySchema.parse(stored),
  tally: tallyOf,
  amend,
  merging: leagueMerging,
  stage,

  /**
   * An adopted bout counts as the first fixture that its teams have yet to play, or else as a friendly. Only
   * a bout that had to be won can be the final.
   */
  adopt(record, { setup }, given, wanted) {
    const found = findSeason(record, wanted);
    if (isRefusal(found)) return found;
    const { season, terms, regular, fixtures } = found;
    const members = [...new Set(given)].flatMap((id) => terms.clubs.find((club) => club.id === id)?.id ?? []);
    if (members.length !== 2) return refuse('needsTwoTeams');
    const open = (setup.options.stakes === 'final' ? fixtures : regular).find(
      ({ bout, clubs }) => !bout && clubs.every(({ id }) => members.includes(id)),
    );
    return { plan: record.plan, booking: { season, slot: open?.slot ?? friendlySlot, members } };
  },
  hasRoomFor: ({ played }, { season, slot, members }) =>
    slot === friendlySlot ||
    !inSeason(played, season).some(
      (bout) => bout.slot === slot && bout.members.every((id) => members.includes(id)),
    ),
  fits: (plan, { season, members }) =>
    season >= 1 &&
    season <= plan.seasons.length &&
    new Set(members).size === 2 &&
    members.length === 2 &&
    members.every((id) => id < plan.nextId),
  rosters: ({ seasons }) =>
    seasons.map(({ clubs }) => clubs.map(({ id, team }) => ({ id, name: team.name }))),
  headline: (record) => headlineOf(seasonOf(record)),
  assets: (plan) =>
    planOf(plan)
      .clubs.filter(({ team }) => !isShipped(team))
      .map(({ team }) => ({ format: teamFormat, content: team })),
};
