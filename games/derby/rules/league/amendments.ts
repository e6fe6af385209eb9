import { z } from 'zod';
import { same } from '../../../../engine/json';
import { hasRepeats } from '../../../../engine/lists';
import { seeded } from '../../../../engine/random';
import { isRefusal, read, type Refusal } from '../../../../engine/refusal';
import { boardOf, demandIn } from '../career/board';
import { careerSchema } from '../career/choices';
import { choose, choosingSchema } from '../career/choosing';
import { fittedTo } from '../career/merging';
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

const beginningSchema = z.strictObject({
  terms: termsSchema,
  entries: z.array(entrySchema).max(99),
  /** Left out for a plain league. */
  career: careerSchema.omit({ choices: true }).optional(),
});
export type Beginning = z.infer<typeof beginningSchema>;

const amendmentSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('revise'), terms: termsSchema, roster: rosterSchema }),
  z.strictObject({ do: z.literal('next-season') }),
  z.strictObject({ do: z.literal('drop-season') }),
  choosingSchema,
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
  const career = beginning.career && { career: { ...beginning.career, choices: [] } };
  return checkSeason(season) ?? { seasons: [season], nextId: season.clubs.length, ...career };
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

/** D48, D51: a career's teams grow by themselves, so it stays in its league. Only a solo player's rivals get better. */
function careerSeasonAfter({ seasons, career }: Plan, last: SeasonPlan): SeasonPlan {
  if (career?.solo === undefined) return last;
  const { rivals } = demandIn(seasons.length + 1);
  const clubs = last.clubs.map((club) => (club.player === 'person' ? club : { ...club, player: rivals }));
  return { ...last, clubs };
}

const withSeasons = (plan: Plan, seasons: SeasonPlan[]): Plan => ({
  ...plan,
  seasons,
  ...(plan.career && { career: fittedTo(seasons, plan.career) }),
});

export const hasPast = ({ plan, played }: LeagueRecord, id: number): boolean =>
  played.some(({ members }) => members.includes(id)) ||
  plan.seasons.slice(0, -1).some((season) => season.clubs.some((club) => club.id === id));

/** A team that has a career behind it, and whose skaters or crew a revision would change. */
function remadeIn(record: LeagueRecord, { clubs }: SeasonPlan) {
  return planOf(record.plan).clubs.find(({ id, team: was }) => {
    const now = clubs.find((club) => club.id === id)?.team;
    return now && hasPast(record, id) && !same([now.skaters, now.crew], [was.skaters, was.crew]);
  });
}

function revise(record: LeagueRecord, terms: Terms, roster: Roster, begun: boolean): Plan | Refusal {
  const { plan } = record;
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
  const remade = plan.career && remadeIn(record, revised);
  if (remade) return refuse('squadIsSet', remade.team.short);
  return checkSeason(revised) ?? withSeasons({ ...plan, nextId }, plan.seasons.with(-1, revised));
}

export function amend(record: LeagueRecord, input: unknown): Plan | Refusal {
  const amendment = read(amendmentSchema, input, 'a change to a league');
  if (isRefusal(amendment)) return amendment;
  const { plan } = record;
  const { seasons } = plan;
  const now = planOf(plan);
  const { bouts, champion } = seasonOf(record);

  switch (amendment.do) {
    case 'revise':
      return revise(record, amendment.terms, amendment.roster, bouts.length > 0);
    case 'next-season':
      if (!champion) return refuse('noChampionYet');
      if (boardOf(record)?.verdict === 'sacked') return refuse('sacked');
      return withSeasons(plan, [
        ...seasons,
        plan.career ? careerSeasonAfter(plan, now) : seasonAfter(now, seasons.length),
      ]);
    case 'drop-season':
      if (bouts.length > 0 || seasons.length === 1) return refuse('cannotDropSeason', 'bouts');
      return withSeasons(plan, seasons.slice(0, -1));
    case 'choose':
    case 'take-back':
      return choose(record, amendment);
  }
}
