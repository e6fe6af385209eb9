import { z } from 'zod';
import { same } from '../../../../engine/json';
import { hasRepeats } from '../../../../engine/lists';
import { seeded } from '../../../../engine/random';
import { isRefusal, read, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { strengthened } from '../teams/made-up-team';
import type { League } from '../teams/team';
import {
  checkSeason,
  entrySchema,
  type Plan,
  planOf,
  type Roster,
  rosterSchema,
  type SeasonPlan,
  type Terms,
  termsSchema,
} from './plan';
import { type LeagueRecord, seasonOf } from './table';

const beginningSchema = z.strictObject({ terms: termsSchema, entries: z.array(entrySchema).max(99) });
export type Beginning = z.infer<typeof beginningSchema>;

const amendmentSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('revise'), terms: termsSchema, roster: rosterSchema }),
  z.strictObject({ do: z.literal('next-season') }),
  z.strictObject({ do: z.literal('drop-season') }),
]);
export type Amendment = z.infer<typeof amendmentSchema>;

export const leagueAbove: Record<League, League> = {
  minor: 'major',
  major: 'championship',
  championship: 'championship',
};

export function begin(choices: unknown): Plan | Refusal {
  const beginning = read(beginningSchema, choices, 'a league');
  if (isRefusal(beginning)) return beginning;
  const season = { ...beginning.terms, clubs: beginning.entries.map((entry, id) => ({ ...entry, id })) };
  return checkSeason(season) ?? { seasons: [season], nextId: season.clubs.length };
}

/** The next season is a league higher. Bots spend its larger budget at once. People spend theirs when they like. */
function seasonAfter(last: SeasonPlan, number: number): SeasonPlan {
  const league = leagueAbove[last.league];
  const clubs = last.clubs.map((club) =>
    club.player === 'person'
      ? club
      : { ...club, team: strengthened(club.team, league, seeded(club.team.name, number)) },
  );
  return { ...last, league, clubs };
}

function revise(plan: Plan, terms: Terms, roster: Roster, begun: boolean): Plan | Refusal {
  const now = planOf(plan);
  const known = roster.flatMap(({ id }) => id ?? []);
  if (hasRepeats(known) || known.some((id) => !now.clubs.some((club) => club.id === id)))
    return refuse('noSuch', 'team');
  let { nextId } = plan;
  const revised = { ...terms, clubs: roster.map(({ id, entry }) => ({ ...entry, id: id ?? nextId++ })) };
  const shapeOf = ({ league, legs, options, clubs }: SeasonPlan) => [
    league,
    legs,
    options.preset,
    clubs.map(({ id }) => id),
  ];
  if (begun && !same(shapeOf(revised), shapeOf(now))) return refuse('seasonBegun');
  return checkSeason(revised) ?? { seasons: plan.seasons.with(-1, revised), nextId };
}

export function amend(record: LeagueRecord, input: unknown): Plan | Refusal {
  const amendment = read(amendmentSchema, input, 'a change to a league');
  if (isRefusal(amendment)) return amendment;
  const { plan } = record;
  const { seasons, nextId } = plan;
  const now = planOf(plan);
  const { bouts, champion } = seasonOf(record);

  switch (amendment.do) {
    case 'revise':
      return revise(plan, amendment.terms, amendment.roster, bouts.length > 0);
    case 'next-season':
      return champion
        ? { nextId, seasons: [...seasons, seasonAfter(now, seasons.length)] }
        : refuse('noChampionYet');
    case 'drop-season':
      if (bouts.length > 0 || seasons.length === 1) return refuse('cannotDropSeason', 'bouts');
      return { nextId, seasons: seasons.slice(0, -1) };
  }
}
