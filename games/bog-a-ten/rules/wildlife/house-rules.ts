import { z } from 'zod';
import { ranks, suits } from '../../../../engine/cards';
import type { Format } from '../../../../engine/format';
import { nameSchema } from '../../../../engine/game';
import { hasRepeats } from '../../../../engine/lists';
import { readFiled } from '../../../../engine/refusal';
import { alike } from '../../../../engine/words';
import { terrainSchema } from '../chart/chart';
import { asFirstStored, optionsSchema } from '../options';
import { creatureIdSchema, creatures, isPublished, publishedIds } from './creatures';
import type { Cell } from './tables';

export const maxHits = 99;
export const maxOwnCreatures = 30;

/** The lower cards stay quiet, so that every chain soon closes (B11). */
export const editableRanks = ranks.slice(ranks.indexOf('7'));

/** The ace of spades is Bog-A-Ten's (B14). */
const editableCells = editableRanks
  .flatMap((rank) => suits.map((suit): Cell => `${rank}${suit}`))
  .filter((cell) => cell !== 'AS');

export const pictures = [
  ...publishedIds,
  ...(['crocodile', 'snake', 'spider', 'scorpion', 'crab', 'ape', 'sabretooth', 'mammoth'] as const),
];
export type Picture = (typeof pictures)[number];

const hitsRange = `hits are a whole number from 0 to ${maxHits}`;
const hits = z.int(hitsRange).min(0, hitsRange).max(maxHits, hitsRange);

const ownCreatureSchema = z.strictObject({
  id: z.string().regex(/^own-\d{1,4}$/, 'the id of your own creature is like own-1'),
  name: nameSchema,
  picture: z.enum(pictures),
  hits,
  comes: z.enum(['single', 'pack', 'multitude']),
  killsOnAce: z.boolean().default(false),
  undying: z.boolean().default(false),
  simultaneous: z.boolean().default(false),
});
export type OwnCreature = z.infer<typeof ownCreatureSchema>;

/** Only what differs from the published game, so that it goes with any options. */
const changes = z.strictObject({
  name: nameSchema,
  hits: z.partialRecord(z.enum(publishedIds), hits).default({}),
  creatures: z
    .array(ownCreatureSchema)
    .max(maxOwnCreatures, `${maxOwnCreatures} creatures is the most`)
    .default([]),
  /** Null makes a card quiet. */
  encounters: z
    .partialRecord(terrainSchema, z.partialRecord(z.enum(editableCells), creatureIdSchema.nullable()))
    .default({}),
});
export type House = z.infer<typeof changes>;

function mistakeIn(house: House): string | undefined {
  const ids = house.creatures.map(({ id }) => id);
  const names = [...Object.values(creatures), ...house.creatures].map(({ name }) => name);
  const twin = names.find((name, i) => names.findIndex((other) => alike(other, name)) < i);
  if (twin) return `there is already a creature called ${twin}`;
  if (hasRepeats(ids)) return 'two creatures have the same id';
  const placed = Object.values(house.encounters).flatMap((cells) => Object.values(cells));
  if (placed.includes('tentacle')) return 'tentacles come only with Bog-A-Ten';
  const unknown = placed.find((id) => id !== null && !isPublished(id) && !ids.includes(id));
  return typeof unknown === 'string'
    ? `the encounter table has an unknown creature, "${unknown}"`
    : undefined;
}

function check(house: House, context: z.RefinementCtx): void {
  const message = mistakeIn(house);
  if (message) context.addIssue({ code: 'custom', message });
}

/** The copy that a game keeps. */
export const houseSchema = changes.superRefine(check);

const houseRulesSchema = changes.extend({ options: optionsSchema }).superRefine(check);
export type HouseRules = z.infer<typeof houseRulesSchema>;

export const houseOf = ({ name, hits, creatures, encounters }: HouseRules): House => ({
  name,
  hits,
  creatures,
  encounters,
});

export const houseRulesFormat: Format<HouseRules> = {
  id: 'house-rules',
  noun: 'a set of house rules',
  version: 2,
  mostBytes: 64 * 1024,
  read: (content) => readFiled(houseRulesSchema, content, 'a set of house rules'),
  nameOf: ({ name }) => name,
  inPlay: houseOf,
  asFirstStored: (rules) => ({ ...rules, options: asFirstStored(rules.options) }),
  withName: (rules, name) => ({ ...rules, name }),
};
