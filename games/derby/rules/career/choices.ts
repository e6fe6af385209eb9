import { z } from 'zod';
import { nameSchema } from '../../../../engine/game';
import { isAmong } from '../../../../engine/lists';
import { capital } from '../../../../engine/words';
import { positions } from '../teams/made-up-team';
import { abilitySchema, attributes, attributeSchema, memberSchema } from '../teams/team';

const gainSchema = z.union([attributeSchema, abilitySchema]);
/** How a skater grows: a point of an attribute, or an ability. */
export type Gain = z.infer<typeof gainSchema>;

/** D47. */
export const activities = ['rest', 'scout', 'train', 'sign'] as const;
export type Activity = (typeof activities)[number];

/** Each holds all that it was made with, so that it stands whatever becomes of the results before it. */
const actSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('draft'),
    skater: memberSchema,
    place: z.int().min(1),
    position: z.enum(positions).optional(),
  }),
  z.strictObject({ kind: z.literal('rest') }),
  z.strictObject({ kind: z.literal('scout') }),
  z.strictObject({ kind: z.literal('train'), name: nameSchema }),
  z.strictObject({ kind: z.literal('sign'), skater: memberSchema, replaces: nameSchema }),
  z.strictObject({ kind: z.literal('grow'), name: nameSchema, gain: gainSchema, cost: z.int().min(0) }),
  z.strictObject({ kind: z.literal('ready') }),
]);
export type Act = z.infer<typeof actSchema>;

/** The order in which a week's acts take effect, whichever was chosen first. */
const kinds: readonly Act['kind'][] = ['draft', ...activities, 'grow', 'ready'];

/** A team's week is the time before one of its own bouts. They are numbered from 1 in each season. */
export const weekSchema = z.strictObject({
  member: z.int().min(0),
  season: z.int().min(1),
  week: z.int().min(1),
});
export type Week = z.infer<typeof weekSchema>;

/** A week has one act in each slot at most, so two laptops' choices for a slot cannot both stand. */
const choiceSchema = weekSchema
  .extend({ slot: z.string().max(80), act: actSchema })
  .refine(({ act, season }) => act.kind !== 'draft' || season > 1, 'the first season has no draft');
export type Choice = z.infer<typeof choiceSchema>;

export const careerSchema = z.strictObject({
  seed: z.string().max(100),
  /** D51: the team whose coach answers to a board. */
  solo: z.int().min(0).optional(),
  choices: z.array(choiceSchema),
});
export type CareerPlan = z.infer<typeof careerSchema>;

export const isIn = (choice: Week, { member, season, week }: Week): boolean =>
  choice.member === member && choice.season === season && choice.week === week;

export const isActivity = ({ act }: Choice): boolean => isAmong(activities, act.kind);

export const inOrder = (choices: Choice[]): Choice[] =>
  choices.toSorted(
    (a, b) =>
      a.season - b.season ||
      a.week - b.week ||
      a.member - b.member ||
      kinds.indexOf(a.act.kind) - kinds.indexOf(b.act.kind) ||
      Number(a.slot > b.slot) - Number(a.slot < b.slot),
  );

/** What a screen chooses an act by. */
export function idOf(act: Act): string {
  switch (act.kind) {
    case 'draft':
    case 'sign':
      return `${act.kind}/${act.skater.name}`;
    case 'train':
      return `train/${act.name}`;
    case 'grow':
      return `grow/${act.name}/${act.gain}`;
    default:
      return act.kind;
  }
}

export const gainInWords = (gain: Gain): string => (isAmong(attributes, gain) ? `+1 ${capital(gain)}` : gain);

/** What the team did, to follow its name: "sent Ebola Effie to training". */
export function actInWords(act: Act): string {
  switch (act.kind) {
    case 'draft':
      return `drafted ${act.skater.name}`;
    case 'rest':
      return 'put their feet up';
    case 'scout':
      return 'scouted the opposition';
    case 'train':
      return `sent ${act.name} to training`;
    case 'sign':
      return `signed ${act.skater.name} in place of ${act.replaces}`;
    case 'grow':
      return `gave ${act.name} ${gainInWords(act.gain)}`;
    case 'ready':
      return 'were ready';
  }
}
