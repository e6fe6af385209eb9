import { z } from 'zod';
import { nameSchema } from '../../../../engine/game';
import { styleSchema } from './styles';

const whole = z.int().min(0);

export const recordKinds = ['jam', 'points', 'hits', 'score'] as const;
export type RecordKind = (typeof recordKinds)[number];

/** D49. Each follows "the league's record for". */
export const recordNames: Record<RecordKind, string> = {
  jam: 'points in a jam',
  points: 'a skater’s points in a bout',
  hits: 'hits in a bout',
  score: 'a team’s score',
};

/** A skater's career as the bout begins. */
const billedSkaterSchema = z.strictObject({
  ...{ experience: whole, bouts: whole, points: whole, hits: whole },
  /** What she has gained, and what ails her, for her card. */
  notes: z.array(z.string().max(200)).max(20),
  /** The opponent who injured her when these teams last met. */
  grudge: nameSchema.optional(),
  retiring: z.literal(true).optional(),
});

const billedSideSchema = z.strictObject({
  week: z.int().min(1),
  style: styleSchema.optional(),
  scouted: z.boolean(),
  /** D51: "reach the final". */
  target: z.string().max(60).optional(),
  /** By their places on the sheet. */
  skaters: z.array(billedSkaterSchema).max(20),
});

/** What a career's bout knows of the bouts before it. No rule of play reads it: the sheets are already as they skate. */
export const billingSchema = z.strictObject({
  season: z.int().min(1),
  sides: z.tuple([billedSideSchema, billedSideSchema]),
  /** The scores of these teams' earlier bouts, by this bout's seats, oldest first. */
  meetings: z.array(z.strictObject({ scores: z.tuple([z.int(), z.int()]), winner: z.int().nullable() })),
  records: z.array(z.strictObject({ kind: z.enum(recordKinds), value: whole, holder: z.string().max(70) })),
});
export type Billing = z.infer<typeof billingSchema>;
