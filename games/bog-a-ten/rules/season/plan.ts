import { z } from 'zod';
import { nameSchema, sourceSchema } from '../../../../engine/game';
import { hasRepeats } from '../../../../engine/lists';
import { alike } from '../../../../engine/words';
import { tabletopSchema } from '../chart/chart';
import { expeditionSchema } from '../expedition/choices';
import { optionsSchema } from '../options';
import { entrantSchema, maxCrews } from '../entrants';
import { houseSchema } from '../wildlife/house-rules';

export const mostRegulars = 60;
export const longestSeason = 999;
export const mostPoints = 99;
export const usualPoints = [5, 3, 2, 1];

/** A crew as its player keeps it from night to night. */
export const regularSchema = entrantSchema.omit({ veterans: true, outfit: true });
type Regular = z.infer<typeof regularSchema>;

export const regularOf = ({ name, colour, player, cards, style }: Regular): Regular => ({
  name,
  colour,
  player,
  cards,
  ...(style && { style }),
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
    .min(1, 'first place needs some points')
    .max(maxCrews, `a game has ${maxCrews} places at most`)
    .refine(
      (all) => all.every((each, i) => each <= (all[i - 1] ?? each)),
      'a lower place cannot score more than a higher one',
    ),
  /** In games. Null for a season that goes on until the club ends it. */
  length: z.int().min(1).max(longestSeason).nullable(),
  /** Whether the club has ended a season that has no set length. */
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
  /** The options that those house rules had on the shelf, which a game can depart from. */
  shelvedOptions: optionsSchema.optional(),
});

export const planSchema = z.strictObject({
  crews: z
    .array(memberSchema)
    .max(999)
    .refine(
      (crews) => crews.filter(({ mergedInto }) => mergedInto === undefined).length <= mostRegulars,
      `a campaign has ${mostRegulars} crews at most`,
    )
    .refine((crews) => !hasRepeats(crews.map(({ id }) => id)), 'each crew has its own id'),
  nextId: z.int().min(0),
  seasons: z.array(termsSchema).min(1),
  /** What was last chosen for a game. The next one starts from the last game itself, for as long as there is one. */
  usual: usualSchema,
  /** B61. A plain season has none. */
  expedition: expeditionSchema.optional(),
});
export type Plan = z.infer<typeof planSchema>;

/** The crew that a member's games count for. Two laptops can merge crews in a ring, and the oldest then stands. */
export function crewFor({ crews }: Pick<Plan, 'crews'>, id: number | undefined): Member | undefined {
  const path: Member[] = [];
  let next = crews.find((crew) => crew.id === id);
  while (next && !path.includes(next)) {
    path.push(next);
    const { mergedInto } = next;
    next = crews.find((crew) => crew.id === mergedInto);
  }
  return next ? path.slice(path.indexOf(next)).reduce((a, b) => (a.id < b.id ? a : b)) : path.at(-1);
}

/** Those of one game's members that have since been merged with another of them. A crew can have only one seat. */
export function seatedTwice(plan: Pick<Plan, 'crews'>, members: number[]): number[] {
  const crewOf = (id: number) => crewFor(plan, id)?.id ?? id;
  return members.filter((id) => members.some((other) => other !== id && crewOf(other) === crewOf(id)));
}

/** Without those that are merged into another. */
export const crewsOf = (plan: Pick<Plan, 'crews'>): Member[] =>
  plan.crews.filter((crew) => crewFor(plan, crew.id) === crew);

/** A merged crew's name stands for the crew that it was merged into. */
export const crewCalled = (plan: Plan, name: string): Member | undefined =>
  crewFor(plan, [...crewsOf(plan), ...plan.crews].find((crew) => alike(crew.name, name))?.id);

export const crewOnceCalled = (plan: Plan, name: string): Member | undefined =>
  crewCalled(plan, name) ??
  crewFor(plan, plan.crews.find(({ formerly }) => formerly.some((each) => alike(each, name)))?.id);
