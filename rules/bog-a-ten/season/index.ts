import { z } from 'zod';
import { same } from '../../../engine/json';
import { isRefusal, read, type Refusal, refuse, sure } from '../../../engine/refusal';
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
  type Regular,
  regularSchema,
  termsSchema,
  usualSchema,
  withCrew,
} from './plan';
import { headlineOf, type SeasonBooks, seasonOf, termsOf, veteransNow } from './standings';
import { type Tally, tallyOf, tallySchema } from './tally';

export interface Seasons {
  plan: Plan;
  tally: Tally;
}

const beginningSchema = z.strictObject({ crews: z.array(regularSchema).max(999), terms: termsSchema });
export type Beginning = z.infer<typeof beginningSchema>;

const amendmentSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('terms'), terms: termsSchema }),
  /** With no id it is a new crew. */
  z.strictObject({ do: z.literal('crew'), id: z.int().nullable(), crew: regularSchema }),
  z.strictObject({ do: z.literal('remove-crew'), id: z.int() }),
  z.strictObject({ do: z.literal('next-season') }),
  z.strictObject({ do: z.literal('drop-season') }),
]);
export type Amendment = z.infer<typeof amendmentSchema>;

function begin(choices: unknown): Plan | Refusal {
  const beginning = read(beginningSchema, choices, 'a season of Bog-A-Ten');
  if (isRefusal(beginning)) return beginning;
  return beginning.crews.reduce<Plan | Refusal>(
    (plan, crew) => (isRefusal(plan) ? plan : withCrew(plan, crew, null)),
    { crews: [], nextId: 0, seasons: [beginning.terms], usual: {} },
  );
}

function amend(books: SeasonBooks, input: unknown): Plan | Refusal {
  const amendment = read(amendmentSchema, input, 'a change to a season');
  if (isRefusal(amendment)) return amendment;
  const { plan, played } = books;
  const { seasons } = plan;
  const begun = inSeason(played, seasons.length).length;
  switch (amendment.do) {
    case 'terms':
      if ((amendment.terms.length ?? Infinity) < begun)
        return refuse(`This season already has ${count(begun, 'game')}.`);
      return { ...plan, seasons: seasons.with(-1, amendment.terms) };
    case 'crew':
      return withCrew(plan, amendment.crew, amendment.id);
    case 'remove-crew':
      if (played.some(({ members }) => members.includes(amendment.id)))
        return refuse('That crew has sailed, so it keeps its place in the standings.');
      return { ...plan, crews: plan.crews.filter(({ id }) => id !== amendment.id) };
    case 'next-season':
      if (seasonOf(books).champions.length === 0) return refuse('This season has no champion yet.');
      return { ...plan, seasons: [...seasons, termsOf(plan, seasons.length)] };
    case 'drop-season':
      if (begun > 0 || seasons.length === 1)
        return refuse('Only a later season with no games can be taken back.');
      return { ...plan, seasons: seasons.slice(0, -1) };
  }
}

/** Each crew is the member that is given for it, or else a newcomer. */
function admit(
  books: SeasonBooks,
  crews: [Regular, number | null][],
  update: boolean,
): Admission<Seasons> | Refusal {
  const { isFull, season, all } = seasonOf(books);
  if (isFull)
    return refuse(
      `Season ${season} has all its ${count(all.length, 'game')}. Make it longer, or begin the next.`,
    );
  let { plan } = books;
  const members: number[] = [];
  for (const [crew, id] of crews) {
    if (id !== null && !plan.crews.some((each) => each.id === id)) return refuse('There is no such crew.');
    if (id !== null && members.includes(id)) return refuse('A crew can have only one seat in a game.');
    members.push(id ?? plan.nextId);
    const next = id === null || update ? withCrew(plan, crew, id) : plan;
    if (isRefusal(next)) return next;
    plan = next;
  }
  return { plan, booking: { season, slot: '', members } };
}

const tableSchema = usualSchema.extend({ crews: z.array(regularSchema).max(99) }).loose();

/** Crews are known by their names, so a new name is a crew that joins the campaign. */
function stage(books: SeasonBooks, chosen: unknown) {
  const table = read(tableSchema, chosen, 'a set-up for Bog-A-Ten');
  if (isRefusal(table)) return table;
  const twins = table.crews.map((crew, i) => clash(crew, table.crews.slice(0, i))).find(isRefusal);
  const admission =
    twins ??
    admit(
      books,
      table.crews.map((crew) => [crew, crewCalled(books.plan, crew.name)?.id ?? null]),
      true,
    );
  if (isRefusal(admission)) return admission;
  const { plan, booking } = admission;
  const veterans = veteransNow(books);
  const crews = table.crews.map((crew, seat) => {
    const own = veterans.get(sure(booking.members[seat], 'a member'));
    return own ? { ...crew, veterans: own } : crew;
  });
  const number = inSeason(books.played, booking.season).length + 1;
  return {
    plan: { ...plan, usual: usualSchema.parse(table) },
    booking,
    name: `Season ${booking.season}, game ${number}`,
    choices: { ...table, crews },
  };
}

function keepsakesOf({ chart, house, options }: Setup): Keepsake[] {
  const isOwn = isChart(chart) && !designedLagoons.some((each) => same(each.chart, chart));
  return [
    ...(isOwn ? [{ format: lagoonFormat, content: { chart, backdrop: null } }] : []),
    ...(house ? [{ format: houseRulesFormat, content: { ...house, options } }] : []),
  ];
}

export const seasons: Series<BogATen, Seasons> = {
  planVersion: 1,
  tallyVersion: 1,
  begin,
  readPlan: (stored) => read(planSchema, stored, 'a season of Bog-A-Ten'),
  readTally: (stored) => tallySchema.parse(stored),
  tally: tallyOf,
  amend,
  stage,
  adopt: (books, { state }, members) =>
    admit(
      books,
      state.crews.map((crew, seat) => [crew, members[seat] ?? null]),
      false,
    ),
  fits: (plan, { season, members }) =>
    season >= 1 && season <= plan.seasons.length && members.every((id) => id < plan.nextId),
  members: ({ crews }) => crews.map(({ id, name }) => ({ id, name })),
  headline: (books) => headlineOf(seasonOf(books)),
  keepsakes: (_, setups) => setups.flatMap(keepsakesOf),
};
