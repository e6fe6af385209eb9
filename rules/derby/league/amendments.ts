import { z } from 'zod';
import { seeded } from '../../../engine/random';
import { isRefusal, read, type Refusal, refuse } from '../../../engine/refusal';
import { strengthened } from '../made-up-team';
import type { League } from '../team';
import { checkSeason, entrySchema, type Plan, planOf, type SeasonPlan, termsSchema } from './plan';
import { type LeagueBooks, seasonOf } from './table';

const beginningSchema = z.strictObject({ terms: termsSchema, entries: z.array(entrySchema).max(99) });
export type Beginning = z.infer<typeof beginningSchema>;

const amendmentSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('terms'), terms: termsSchema }),
  /** With no id it is a new team. */
  z.strictObject({ do: z.literal('team'), id: z.int().nullable(), entry: entrySchema }),
  z.strictObject({ do: z.literal('remove-team'), id: z.int() }),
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

/** Bots spend the larger budget at once. People spend theirs when they like. */
function seasonAfter(last: SeasonPlan, number: number): SeasonPlan {
  const league = leagueAbove[last.league];
  const clubs = last.clubs.map((club) =>
    club.player === 'person'
      ? club
      : { ...club, team: strengthened(club.team, league, seeded(club.team.name, number)) },
  );
  return { ...last, league, clubs };
}

export function amend(books: LeagueBooks, input: unknown): Plan | Refusal {
  const amendment = read(amendmentSchema, input, 'a change to a league');
  if (isRefusal(amendment)) return amendment;
  const { plan } = books;
  const { seasons, nextId } = plan;
  const now = planOf(plan);
  const { bouts, champion } = seasonOf(books);
  const tooLate =
    bouts.length > 0
      ? refuse('The season has begun, so its fixtures and its budget stand until the next.')
      : null;
  const becoming = (change: Partial<SeasonPlan>, ids = 0) =>
    checkSeason({ ...now, ...change }) ?? {
      seasons: seasons.with(-1, { ...now, ...change }),
      nextId: nextId + ids,
    };

  switch (amendment.do) {
    case 'terms': {
      const { terms } = amendment;
      return (terms.league !== now.league || terms.legs !== now.legs ? tooLate : null) ?? becoming(terms);
    }
    case 'team': {
      const { id, entry } = amendment;
      if (id === null) return tooLate ?? becoming({ clubs: [...now.clubs, { ...entry, id: nextId }] }, 1);
      if (!now.clubs.some((club) => club.id === id)) return refuse('There is no such team.');
      return becoming({ clubs: now.clubs.map((club) => (club.id === id ? { ...entry, id } : club)) });
    }
    case 'remove-team':
      return tooLate ?? becoming({ clubs: now.clubs.filter(({ id }) => id !== amendment.id) });
    case 'next-season':
      return champion
        ? { nextId, seasons: [...seasons, seasonAfter(now, seasons.length)] }
        : refuse('This season has no champion yet.');
    case 'drop-season':
      if (tooLate || seasons.length === 1)
        return refuse('Only a later season with no bouts can be taken back.');
      return { nextId, seasons: seasons.slice(0, -1) };
  }
}
