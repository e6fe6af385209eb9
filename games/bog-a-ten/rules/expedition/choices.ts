import { z } from 'zod';
import { idSchema } from '../night/ids';
import { twistSchema } from '../night/twists';
import { type WareId, wares } from './wares';

/** A purchase holds its price, so that it stands whatever becomes of the results before it. */
const actSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('buy'), ware: idSchema(wares), price: z.int().min(0) }),
  z.strictObject({ kind: z.literal('vote'), lagoon: z.string().max(60), twist: twistSchema }),
  z.strictObject({ kind: z.literal('ready') }),
]);
export type Act = z.infer<typeof actSchema>;

/** Nights are numbered from 1 in each season, and each has a stay in port before it. */
export const nightSchema = z.strictObject({ season: z.int().min(1), night: z.int().min(1) });
export type Night = z.infer<typeof nightSchema>;

/** `purse` is what the crew had come into port with when it chose. */
const choiceSchema = nightSchema.extend({ member: z.int().min(0), purse: z.int().min(0), act: actSchema });
export type Choice = z.infer<typeof choiceSchema>;

export const expeditionSchema = z.strictObject({
  seed: z.string().max(100),
  /** B68: the crew that answers to backers. */
  solo: z.int().min(0).optional(),
  choices: z.array(choiceSchema),
});
export type Expedition = z.infer<typeof expeditionSchema>;

/** Negative if the first is the earlier. */
export const byNight = (a: Night, b: Night): number => a.season - b.season || a.night - b.night;

/** A crew has one act in each slot at most, so two laptops' votes for it cannot both stand. */
export const slotOf = (act: Act): string => (act.kind === 'buy' ? act.ware : act.kind);

/** What a screen chooses an act by. */
export const idOf = (act: Act): string =>
  act.kind === 'vote' ? `vote/${act.lagoon}/${act.twist}` : slotOf(act);

export const inOrder = (choices: Choice[]): Choice[] =>
  choices.toSorted(
    (a, b) =>
      byNight(a, b) ||
      a.member - b.member ||
      Number(slotOf(a.act) > slotOf(b.act)) - Number(slotOf(a.act) < slotOf(b.act)),
  );

export const purchasesIn = (choices: Choice[]): { ware: WareId; price: number }[] =>
  choices.flatMap(({ act }) => (act.kind === 'buy' ? act : []));
