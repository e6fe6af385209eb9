import { z } from 'zod';
import { same } from '../../../engine/json';
import { isRefusal, read, readFiled, type Refusal, refuse, sure } from '../../../engine/refusal';
import { type Admission, inSeason, type Keepsake, type Series } from '../../../engine/series';
import { count } from '../../../engine/words';
import type { BogATen } from '..';
import { isChart } from '../chart/chart';
import { designedLagoons } from '../lagoons/designed';
import { lagoonFormat } from '../lagoons/format';
import { clash, type Setup } from '../setup';
import { houseRulesFormat } from '../wildlife/house-rules';
import {
  crewCalled,
  type Plan,
  planSchema,
  type Roster,
  regularSchema,
  termsSchema,
  usualSchema,
  withRoster,
} from './plan';
import {
  headlineOf,
  nameOfGame,
  numberOfNext,
  type SeasonBooks,
  seasonOf,
  termsOf,
  veteransNow,
} from './standings';
import { type Tally, tallyOf, tallySchema } from './tally';

export interface Seasons {
  plan: Plan;
  tally: Tally;
}

const beginningSchema = z.strictObject({ crews: z.array(regularSchema).max(999), terms: termsSchema });
export type Beginning = z.infer<typeof beginningSchema>;

const amendmentSchema = z.discriminatedUnion('do', [
  /** The roster is the whole of it, and a crew with no id is new. */
  z.strictObject({
    do: z.literal('revise'),
    terms: termsSchema,
    roster: z
      .array(z.strictObject({ id: z.int().nullable(), crew: regularSchema }))
      .max(999)
      .optional(),
  }),
  z.strictObject({ do: z.literal('next-season') }),
  z.strictObject({ do: z.literal('drop-season') }),
]);
export type Amendment = z.infer<typeof amendmentSchema>;

function begin(choices: unknown): Plan | Refusal {
  const beginning = read(beginningSchema, choices, 'a season of Bog-A-Ten');
  if (isRefusal(beginning)) return beginning;
  return withRoster(
    { crews: [], nextId: 0, seasons: [beginning.terms], usual: {} },
    beginning.crews.map((crew) => ({ id: null, crew })),
  );
}

function amend(books: SeasonBooks, input: unknown): Plan | Refusal {
  const amendment = read(amendmentSchema, input, 'a change to a season');
  if (isRefusal(amendment)) return amendment;
  const { plan, played } = books;
  const { seasons } = plan;
  const begun = inSeason(played, seasons.length).length;
  switch (amendment.do) {
    case 'revise': {
      const { terms, roster } = amendment;
      if ((terms.length ?? Infinity) < begun)
        return refuse(`This season already has ${count(begun, 'game')}.`);
      const left = plan.crews.find(
        ({ id }) =>
          roster?.every((row) => row.id !== id) && played.some(({ members }) => members.includes(id)),
      );
      if (left) return refuse(`${left.name} has sailed, so it keeps its place in the standings.`);
      const revised = { ...plan, seasons: seasons.with(-1, terms) };
      return roster ? withRoster(revised, roster) : revised;
    }
    case 'next-season': {
      if (seasonOf(books).champions.length === 0) return refuse('This season has no champion yet.');
      const { points, length, veterans } = termsOf(plan, seasons.length);
      return { ...plan, seasons: [...seasons, { points, length, veterans }] };
    }
    case 'drop-season':
      if (begun > 0 || seasons.length === 1)
        return refuse('Only a later season with no games can be taken back.');
      return { ...plan, seasons: seasons.slice(0, -1) };
  }
}

/** A crew with no id is a newcomer. With `update`, the others keep the colours and cards that they have tonight. */
function admit(
  books: SeasonBooks,
  season: number,
  crews: Roster,
  update: boolean,
): Admission<Seasons> | Refusal {
  if (!books.plan.seasons[season - 1]) return refuse('There is no such season.');
  const { isFull, all } = seasonOf(books, season);
  const advice = season === books.plan.seasons.length ? ' Make it longer, or begin the next.' : '';
  if (isFull) return refuse(`Season ${season} has all its ${count(all.length, 'game')}.${advice}`);
  const known = crews.flatMap(({ id }) => id ?? []);
  if (known.some((id) => !books.plan.crews.some((crew) => crew.id === id)))
    return refuse('There is no such crew.');
  if (new Set(known).size < known.length) return refuse('A crew can have only one seat in a game.');
  const roster = [
    ...books.plan.crews.map(
      (crew) => (update && crews.find(({ id }) => id === crew.id)) || { id: crew.id, crew },
    ),
    ...crews.filter(({ id }) => id === null),
  ];
  const plan = withRoster(books.plan, roster);
  if (isRefusal(plan)) return plan;
  let { nextId } = books.plan;
  return { plan, booking: { season, slot: '', members: crews.map(({ id }) => id ?? nextId++) } };
}

const tableSchema = usualSchema.extend({ crews: z.array(regularSchema).max(99) }).loose();

/** Crews are known by their names, so a new name is a crew that joins the campaign. */
function stage(books: SeasonBooks, chosen: unknown) {
  const table = read(tableSchema, chosen, 'a set-up for Bog-A-Ten');
  if (isRefusal(table)) return table;
  const now = seasonOf(books);
  if (now.terms.ended) return refuse(`Season ${now.season} has ended. Go on with it, or begin the next.`);
  const twins = table.crews.map((crew, i) => clash(crew, table.crews.slice(0, i))).find(isRefusal);
  const admission =
    twins ??
    admit(
      books,
      now.season,
      table.crews.map((crew) => ({ crew, id: crewCalled(books.plan, crew.name)?.id ?? null })),
      true,
    );
  if (isRefusal(admission)) return admission;
  const { plan, booking } = admission;
  const veterans = veteransNow(books);
  const crews = table.crews.map((crew, seat) => {
    const own = veterans.get(sure(booking.members[seat], 'a member'));
    return own ? { ...crew, veterans: own } : crew;
  });
  return {
    plan: { ...plan, usual: usualSchema.parse(table) },
    booking,
    name: nameOfGame(now.season, numberOfNext(now)),
    choices: { ...table, crews },
  };
}

/** A set of house rules comes with the options that it was last played with. */
function keepsakes(_: Plan, setups: Setup[]): Keepsake[] {
  const charts = setups
    .map(({ chart }) => chart)
    .filter((chart) => isChart(chart) && !designedLagoons.some((each) => same(each.chart, chart)));
  const houses = new Map(
    setups.flatMap(({ house, options }) => (house ? [[JSON.stringify(house), { ...house, options }]] : [])),
  );
  return [
    ...charts.map((chart) => ({ format: lagoonFormat, content: { chart, backdrop: null } })),
    ...[...houses.values()].map((content) => ({ format: houseRulesFormat, content })),
  ];
}

export const seasons: Series<BogATen, Seasons> = {
  planVersion: 2,
  tallyVersion: 1,
  begin,
  readPlan: (stored) => readFiled(planSchema, stored, 'a season of Bog-A-Ten'),
  readTally: (stored) => tallySchema.parse(stored),
  tally: tallyOf,
  amend,
  stage,
  adopt: (books, { state }, members, season = books.plan.seasons.length) =>
    admit(
      books,
      season,
      state.crews.map((crew, seat) => ({ crew, id: members[seat] ?? null })),
      false,
    ),
  hasRoomFor: (books, { season }) => !seasonOf(books, season).isFull,
  fits: (plan, { season, members }) =>
    season >= 1 && season <= plan.seasons.length && members.every((id) => id < plan.nextId),
  rosters: ({ crews, seasons }) => seasons.map(() => crews.map(({ id, name }) => ({ id, name }))),
  headline: (books) => headlineOf(seasonOf(books)),
  keepsakes,
};
