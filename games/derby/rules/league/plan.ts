import { z } from 'zod';
import { same } from '../../../../engine/json';
import { hasRepeats } from '../../../../engine/lists';
import { type Refusal, assertDefined } from '../../../../engine/refusal';
import { alike } from '../../../../engine/words';
import { careerSchema } from '../career/choices';
import { styleSchema } from '../career/styles';
import { refuse } from '../refusals';
import { checkSide, leagueSchema, optionsSchema, sideSchema } from '../setup';

export const teamsInLeague = { least: 2, most: 12 };
/** In no preset can a jammer score in a jam of one round, so a final of such jams would never end. */
export const leastRounds = 2;
const teamCount = `a league has ${teamsInLeague.least} to ${teamsInLeague.most} teams`;

/** A team, and who coaches it. A bot keeps to its `style` in a career. */
export const entrySchema = sideSchema.omit({ absent: true }).extend({ style: styleSchema.optional() });
export type Entry = z.infer<typeof entrySchema>;

/** Every team of a season. One with no id is new. */
export const rosterSchema = z.array(z.strictObject({ id: z.int().nullable(), entry: entrySchema })).max(99);
export type Roster = z.infer<typeof rosterSchema>;

const clubSchema = entrySchema.extend({ id: z.int().min(0) });
/** A team in a league. Its id outlasts its name, its sheet and the season. */
export type Club = z.infer<typeof clubSchema>;

export const termsSchema = z.strictObject({
  league: leagueSchema,
  /** How often each pair meets. */
  legs: z.literal([1, 2]),
  options: optionsSchema.omit({ stakes: true }),
});
export type Terms = z.infer<typeof termsSchema>;

const seasonSchema = termsSchema.extend({
  clubs: z
    .array(clubSchema)
    .min(teamsInLeague.least, teamCount)
    .max(teamsInLeague.most, teamCount)
    .refine((clubs) => !hasRepeats(clubs.map(({ id }) => id)), 'each team has its own id'),
});
export type SeasonPlan = z.infer<typeof seasonSchema>;

export const planSchema = z.strictObject({
  seasons: z.array(seasonSchema).min(1),
  nextId: z.int().min(0),
  /** Only in a career. There each season has the sheets that the teams began with, and the rest is worked out. */
  career: careerSchema.optional(),
});
export type Plan = z.infer<typeof planSchema>;

export const planOf = ({ seasons }: Plan, season = seasons.length): SeasonPlan =>
  assertDefined(seasons[season - 1], `season ${season}`);

/** Why a season could not be played as it is planned. */
export function checkSeason({ clubs, league, options }: SeasonPlan): Refusal | null {
  if (clubs.length < teamsInLeague.least || clubs.length > teamsInLeague.most)
    return refuse('invalid', `That cannot be: ${teamCount}.`);
  if (same(options.halfLength, { jams: 1 })) return refuse('halfLength');
  for (const [i, club] of clubs.entries()) {
    const { name, short } = club.team;
    const taken = clubs.slice(0, i).flatMap(({ team }) => [team.name, team.short]);
    const twin = [name, short].find((own) => taken.some((other) => alike(other, own)));
    const refusal = twin ? refuse('nameTaken', 'team', twin) : checkSide(club, league);
    if (refusal) return refusal;
  }
  return null;
}
