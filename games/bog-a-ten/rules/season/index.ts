import { z } from 'zod';
import { isRefusal, read, readFiled, type Refusal } from '../../../../engine/refusal';
import { inSeason, type BundledAsset, type Series } from '../../../../engine/series';
import { refuse } from '../refusals';
import type { BogATen } from '..';
import { isChart } from '../chart/chart';
import { expeditionSchema } from '../expedition/choices';
import { interludesOf } from '../expedition/interludes';
import { withoutStrayChoices } from '../expedition/merging';
import { isNightSlot } from '../expedition/nights';
import { choose, choosingSchema } from '../expedition/port';
import { isAbandoned, soloExpedition } from '../expedition/solo';
import { nextNight, stageNight } from '../expedition/staging';
import { storyOf } from '../expedition/story';
import { standingOf } from '../expedition/story/previously';
import { designedAs } from '../lagoons/designed';
import { lagoonFormat } from '../lagoons/format';
import type { Setup } from '../setup';
import { houseRulesFormat } from '../wildlife/house-rules';
import { admit, stageGame } from './admission';
import { seasonMerging } from './merging';
import {
  crewFor,
  crewsOf,
  type Plan,
  planSchema,
  regularSchema,
  seatedTwice,
  termsSchema,
  usualSchema,
} from './plan';
import { rosterSchema, withRevisedRoster, withRoster } from './roster';
import { type SeasonRecord, seasonOf, termsOf } from './standings';
import { type Tally, tallyOf, tallySchema } from './tally';

export interface Seasons {
  plan: Plan;
  tally: Tally;
}

const beginningSchema = z.strictObject({
  crews: z.array(regularSchema).max(999),
  terms: termsSchema,
  /** What its first game starts from. */
  usual: usualSchema.optional(),
  /** B61. It is left out for a plain season. */
  expedition: expeditionSchema.omit({ choices: true }).optional(),
});
export type Beginning = z.infer<typeof beginningSchema>;

const amendmentSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('revise'), terms: termsSchema, roster: rosterSchema.optional() }),
  z.strictObject({ do: z.literal('next-season') }),
  z.strictObject({ do: z.literal('drop-season') }),
  choosingSchema,
]);
export type Amendment = z.infer<typeof amendmentSchema>;

function begin(choices: unknown): Plan | Refusal {
  const beginning = read(beginningSchema, choices, 'a season of Bog-A-Ten');
  if (isRefusal(beginning)) return beginning;
  const { crews, terms, usual = {}, expedition } = beginning;
  if (expedition?.solo !== undefined && !crews[expedition.solo]) return refuse('noSuch', 'crew');
  return withRoster(
    {
      crews: [],
      nextId: 0,
      seasons: [terms],
      usual,
      ...(expedition && { expedition: { ...expedition, choices: [] } }),
    },
    crews.map((crew) => ({ id: null, crew })),
  );
}

function amend(record: SeasonRecord, input: unknown): Plan | Refusal {
  const amendment = read(amendmentSchema, input, 'a change to a season');
  if (isRefusal(amendment)) return amendment;
  const { plan, played } = record;
  const { seasons } = plan;
  const begun = inSeason(played, seasons.length).length;
  switch (amendment.do) {
    case 'revise': {
      const { terms, roster } = amendment;
      if ((terms.length ?? Infinity) < begun) return refuse('seasonTooShort', begun);
      const revised = { ...plan, seasons: seasons.with(-1, terms) };
      const manned = roster ? withRevisedRoster(revised, played, roster) : revised;
      return isRefusal(manned) ? manned : withoutStrayChoices(manned);
    }
    case 'next-season': {
      if (isAbandoned(record)) return refuse('backersGone');
      if (seasonOf(record).champions.length === 0) return refuse('noChampionYet');
      const { points, length, veterans } = termsOf(plan, seasons.length);
      return { ...plan, seasons: [...seasons, { points, length, veterans }] };
    }
    case 'drop-season':
      if (begun > 0 || seasons.length === 1) return refuse('cannotDropSeason', 'games');
      return withoutStrayChoices({ ...plan, seasons: seasons.slice(0, -1) });
    case 'choose':
    case 'take-back':
      return choose(record, amendment);
  }
}

/** A set of house rules comes with the options that it was last played with. */
function assets({ usual }: Plan, setups: Setup[]): BundledAsset[] {
  const charts = setups.map(({ chart }) => chart).filter((chart) => isChart(chart) && !designedAs(chart));
  const houses = new Map(
    setups.flatMap(({ house, options }) => (house ? [[JSON.stringify(house), { ...house, options }]] : [])),
  );
  return [
    ...charts.map((chart) => ({ format: lagoonFormat, content: { chart, backdrop: null } })),
    ...[...houses.values()].map((content) => ({ format: houseRulesFormat, content })),
  ].map((each) => ({ ...each, shelved: usual.shelved?.[each.format.id] }));
}

export const seasons: Series<BogATen, Seasons> = {
  planVersion: 4,
  tallyVersion: 2,
  begin,
  readPlan: (stored) => readFiled(planSchema, stored, 'a season of Bog-A-Ten'),
  readTally: (stored) => tallySchema.parse(stored),
  tally: tallyOf,
  amend,
  merging: seasonMerging,
  stage: (record, chosen) => (record.plan.expedition ? stageNight : stageGame)(record, chosen),
  adopt: (record, { state }, members, season = record.plan.seasons.length) =>
    state.open
      ? refuse('openTableInSeason')
      : admit(
          record,
          season,
          state.crews.map((crew, seat) => ({ crew, id: members[seat] ?? null })),
          false,
        ),
  hasRoomFor: (record, { season, members }) =>
    !seasonOf(record, season).isFull && seatedTwice(record.plan, members).length === 0,
  fits: (plan, { season, slot, members }) =>
    (!plan.expedition || isNightSlot(slot)) &&
    season >= 1 &&
    season <= plan.seasons.length &&
    members.every((id) => id < plan.nextId),
  mergedInto: (plan, member) => crewFor(plan, member)?.id,
  rosters: (plan) => plan.seasons.map(() => crewsOf(plan).map(({ id, name }) => ({ id, name }))),
  interludes: interludesOf,
  story: storyOf,
  next: nextNight,
  winners: ({ members, tally }) => members.filter((_, seat) => tally?.crews[seat]?.won),
  champions: (record, season) => seasonOf(record, season).champions.flatMap(({ id }) => id ?? []),
  solo: soloExpedition,
  isSolo: ({ expedition }) => expedition?.solo !== undefined,
  goesOn: (record) => !isAbandoned(record),
  headline: (record) => standingOf(record, seasonOf(record)),
  assets,
};
