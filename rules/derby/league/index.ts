import { z } from 'zod';
import { same } from '../../../engine/json';
import { isRefusal, read, refuse } from '../../../engine/refusal';
import type { Series } from '../../../engine/series';
import { shortened } from '../../../engine/words';
import type { Derby } from '..';
import { shippedTeams } from '../setup';
import { dressedToVisit } from '../team-colours';
import { teamFormat } from '../team-format';
import { amend, begin } from './amendments';
import { type Plan, planOf, planSchema } from './plan';
import { absentFor, finalSlot, friendlySlot, headlineOf, type LeagueBooks, seasonOf } from './table';
import { type Tally, tallyOf, tallySchema } from './tally';

export interface Leagues {
  plan: Plan;
  tally: Tally;
}

/** A fixture, by its slot and its home team. */
const wantedSchema = z.strictObject({ slot: z.string().max(20), home: z.int() });
export type Wanted = z.infer<typeof wantedSchema>;

/** No clock runs in a bout that nobody watches, so it has the halves that take about as long. */
const unwatchedHalf = { jams: 9 };

function stage(books: LeagueBooks, chosen: unknown, unwatched: boolean) {
  const wanted = read(wantedSchema, chosen, 'a fixture');
  if (isRefusal(wanted)) return wanted;
  const season = seasonOf(books);
  const { slot, home } = wanted;
  const fixture = season.fixtures.find((each) => each.slot === slot && each.clubs[0].id === home);
  if (!fixture) return refuse('There is no such fixture.');
  if (fixture.bout) return refuse('That bout has been played already.');
  const { clubs } = fixture;
  // Its injuries are not known until it is over.
  const busy = season.fixtures.find(
    ({ bout }) => bout?.tally === null && clubs.some(({ id }) => bout.members.includes(id)),
  );
  if (busy?.bout) return refuse(`Finish "${busy.bout.name}" first.`);
  const { league, options } = season.terms;
  const sides = clubs.map((club) => ({
    team: club === clubs[0] ? club.team : dressedToVisit(club.team, clubs[0].team),
    player: club.player,
    cards: club.cards,
    absent: absentFor(season, club),
  }));
  const halfLength = unwatched && 'minutes' in options.halfLength ? unwatchedHalf : options.halfLength;
  return {
    plan: books.plan,
    booking: { season: season.season, slot, members: clubs.map(({ id }) => id) },
    name: `${slot === finalSlot ? 'Final' : `Round ${slot}`}: ${clubs.map(({ team }) => shortened(team.short, 20)).join(' v ')}`.slice(
      0,
      60,
    ),
    choices: {
      sides,
      league,
      options: { ...options, halfLength, stakes: slot === finalSlot ? 'final' : 'league' },
    },
  };
}

export const leagues: Series<Derby, Leagues> = {
  planVersion: 1,
  tallyVersion: 1,
  begin,
  readPlan: (stored) => read(planSchema, stored, 'a league'),
  readTally: (stored) => tallySchema.parse(stored),
  tally: tallyOf,
  amend,
  stage,

  /** It stands for the first fixture that the two have yet to play, or else it is a friendly. */
  adopt(books, _, given) {
    const { season, terms, regular } = seasonOf(books);
    const members = [...new Set(given)].flatMap((id) => terms.clubs.find((club) => club.id === id)?.id ?? []);
    if (members.length !== 2) return refuse("Choose two of the league's teams.");
    const open = regular.find(({ bout, clubs }) => !bout && clubs.every(({ id }) => members.includes(id)));
    return { plan: books.plan, booking: { season, slot: open?.slot ?? friendlySlot, members } };
  },
  fits: (plan, { season, members }) =>
    season >= 1 &&
    season <= plan.seasons.length &&
    new Set(members).size === 2 &&
    members.length === 2 &&
    members.every((id) => id < plan.nextId),
  members: (plan) => planOf(plan).clubs.map(({ id, team }) => ({ id, name: team.name })),
  headline: (books) => headlineOf(seasonOf(books)),
  keepsakes: (plan) =>
    planOf(plan)
      .clubs.filter(({ team }) => !shippedTeams.some((each) => same(each, team)))
      .map(({ team }) => ({ format: teamFormat, content: team })),
};
