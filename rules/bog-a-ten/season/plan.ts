import { z } from 'zod';
import { nameSchema, sourceSchema } from '../../../engine/game';
import { type Refusal, refuse } from '../../../engine/refusal';
import { tabletopSchema } from '../chart/chart';
import { optionsSchema } from '../options';
import { entrantSchema, maxCrews } from '../setup';
import { houseSchema } from '../wildlife/house-rules';

export const mostRegulars = 60;
export const longestSeason = 999;
export const mostPoints = 99;
export const usualPoints = [5, 3, 2, 1];

/** A crew as its player keeps it from night to night. */
export const regularSchema = entrantSchema.omit({ veterans: true });
export type Regular = z.infer<typeof regularSchema>;

export const regularOf = ({ name, colour, player, cards }: Regular): Regular => ({
  name,
  colour,
  player,
  cards,
});

const memberSchema = regularSchema.extend({
  id: z.int().min(0),
  /** Someone who joined a game half-way is known only by name, so a crew remembers the names that it has had. */
  formerly: z.array(nameSchema).default([]),
  /** The crew that its games count for. Their bookings still name this one, so a merge can be taken back. */
  mergedInto: z.int().min(0).optional(),
});
export type Member = z.infer<typeof memberSchema>;

const pointsRange = `points are a whole number from 0 to ${mostPoints}`;
export const termsSchema = z.strictObject({
  /** For first place, second and so on. Lower places score nothing. */
  points: z
    .array(z.int(pointsRange).min(0, pointsRange).max(mostPoints, pointsRange))
    .min(1)
    .max(maxCrews)
    .refine(
      (all) => all.every((each, i) => each <= (all[i - 1] ?? each)),
      'a lower place cannot score more than a higher one',
    ),
  /** In games. Null until the club decides. */
  length: z.int().min(1).max(longestSeason).nullable(),
  /** Whether the club has decided, for a season with no length. */
  ended: z.boolean().optional(),
  /** B47. */
  veterans: z.boolean(),
});
export type Terms = z.infer<typeof termsSchema>;

export const usualSchema = z.object({
  options: optionsSchema.optional(),
  house: houseSchema.nullable().optional(),
  straws: sourceSchema.optional(),
  balls: sourceSchema.optional(),
  tabletop: tabletopSchema.optional(),
  /** The ids of what was taken from the shelf, by format. */
  shelved: z.record(z.string().max(60), z.string().max(100)).optional(),
});

export const planSchema = z.strictObject({
  crews: z
    .array(memberSchema)
    .max(999)
    .refine(
      (crews) => crews.filter(({ mergedInto }) => mergedInto === undefined).length <= mostRegulars,
      `a campaign has ${mostRegulars} crews at most`,
    )
    .refine((crews) => new Set(crews.map(({ id }) => id)).size === crews.length, 'each crew has its own id'),
  nextId: z.int().min(0),
  seasons: z.array(termsSchema).min(1),
  /** What was last chosen for a game. The next one starts from the last game itself, for as long as there is one. */
  usual: usualSchema,
});
export type Plan = z.infer<typeof planSchema>;

const alike = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export const crewCalled = ({ crews }: Plan, name: string): Member | undefined =>
  crews.find((crew) => alike(crew.name, name));

export const crewOnceCalled = (plan: Plan, name: string): Member | undefined =>
  crewCalled(plan, name) ?? plan.crews.find(({ formerly }) => formerly.some((each) => alike(each, name)));

/** A crew with no id is new. */
export type Roster = { id: number | null; crew: Regular }[];

/** The plan with these crews and no others. */
export function withRoster(plan: Plan, roster: Roster): Plan | Refusal {
  if (roster.length > mostRegulars) return refuse(`A campaign has ${mostRegulars} crews at most.`);
  let { nextId } = plan;
  const crews: Member[] = [];
  for (const { id, crew } of roster) {
    const { name } = crew;
    const twin = crews.find((each) => alike(each.name, name));
    if (twin) return refuse(`There is already a crew called ${twin.name}.`);
    const was = plan.crews.find((each) => each.id === id);
    if (id !== null && (!was || crews.some((each) => each.id === id)))
      return refuse('There is no such crew.');
    const formerly = was
      ? [...new Set([...was.formerly, was.name])].filter((each) => !alike(each, name))
      : [];
    crews.push({ ...regularOf(crew), id: id ?? nextId++, formerly });
  }
  return { ...plan, crews, nextId };
}
