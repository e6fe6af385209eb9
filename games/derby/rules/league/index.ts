import { z } from 'zod';
import { isRefusal, read, readFiled } from '../../../../engine/refusal';
import { inSeason, type Series } from '../../../../engine/series';
import { shortened } from '../../../../engine/words';
import { forBoth, of } from '../bout';
import { boardOf, soloCareer } from '../career/board';
import { interludesOf } from '../career/interludes';
import { stageCareer } from '../career/staging';
import { storyOf } from '../career/story';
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
  const grown = record.plan.career && stageCareer(record, clubs, season.season);
  const sides = forBoth((seat) => {
    const club = of(clubs, seat);
    const { team, absent } = grown ? of(grown.sides, seat) : { ...club, absent: absentFor(season, club) };
    const { player, cards } = club;
    return { team: seat === 0 ? team : dressedToVisit(team, clubs[0].team), player, cards, absent };
  });
  const halfLength = unwatched && 'minutes' in options.halfLength ? unwatchedHalf : options.halfLength;
  const jamRounds = Math.max(leastRounds, roundsInJam(season.terms));
  const stakes = slot === finalSlot ? 'final' : 'league';
  return {
    plan: grown?.plan ?? record.plan,
    booking: { season: season.season, slot, members: clubs.map(({ id }) => id) },
    name: nameOfBout(fixture),
    choices: {
      sides,
      league,
      options: { ...options, halfLength, jamRounds, stakes },
      ...(grown && { career: grown.career }),
    },
  };
}

/** Round by round, and in each the bots' bouts first, so that a person skates knowing the table. */
function next(record: LeagueRecord): Wanted | null {
  const { season, fixtures } = seasonOf(record);
  if (fixtures.some(({ bout }) => bout?.tally === null)) return null;
  const open = fixtures.filter(({ bout }) => !bout);
  const round = open.filter(({ slot }) => slot === open[0]?.slot);
  const fixture = round.find(({ clubs }) => clubs.every(({ player }) => player !== 'person')) ?? round[0];
  return fixture ? { season, slot: fixture.slot, home: fixture.clubs[0].id } : null;
}

function headline(record: LeagueRecord): string {
  const season = seasonOf(record);
  const verdict = boardOf(record)?.verdict;
  if (verdict === 'sacked') return `Sacked after season ${season.season}`;
  return verdict === 'won' ? `The career is won, in ${season.season} seasons` : headlineOf(season);
}

export const leagues: Series<Derby, Leagues> = {
  planVersion: 4,
  tallyVersion: 2,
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
  interludes: interludesOf,
  story: storyOf,
  next,
  winners: ({ members, tally }) => members.filter((_, seat) => seat === tally?.winner),
  champions(record, season) {
    const { champion } = seasonOf(record, season);
    return champion ? [champion.id] : [];
  },
  solo: soloCareer,
  isSolo: ({ career }) => career?.solo !== undefined,
  goesOn: (record) => boardOf(record)?.verdict === 'kept',
  headline,
  assets: (plan) =>
    planOf(plan)
      .clubs.filter(({ team }) => !isShipped(team))
      .map(({ team }) => ({ format: teamFormat, content: team })),
};
