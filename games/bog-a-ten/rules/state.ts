import { z } from 'zod';
import { cardSchema } from '../../../engine/cards';
import { sourceSchema } from '../../../engine/game';
import { islandIdSchema, pointSchema } from './chart/chart';
import { courseSchema } from './turn/course';
import { moveSchema } from './turn/move-schema';
import { clashSchema } from './rivalry/clash';
import { entrantSchema } from './entrants';
import { namedSchema, outfitInPlaySchema } from './night/outfit';
import { perksSchema } from './night/perks';
import { openTableSchema } from './open/state';

import { creatureIdSchema } from './wildlife/creatures';

export const tokenColourSchema = z.enum(['red', 'black']);
export type TokenColour = z.infer<typeof tokenColourSchema>;

export const heroSchema = z.enum(['dead', 'wounded', 'fit']);

export const placeSchema = z.discriminatedUnion('on', [
  z.object({ on: z.literal('deep') }),
  z.object({ on: z.literal('shallows') }),
  z.object({ on: z.literal('beach'), beach: z.int() }),
  z.object({ on: z.literal('island'), island: z.int() }),
  /** `passed` stones lie behind it, and it draws straws up to `stone`. */
  z.object({ on: z.literal('stones'), stone: z.int(), passed: z.int() }).readonly(),
]);
export type Place = z.infer<typeof placeSchema>;

/** A pack's count is null until its size is known. */
const encounterSchema = z.object({ creature: creatureIdSchema, count: z.int().nullable() }).readonly();
export type Encounter = z.infer<typeof encounterSchema>;

export const wishSchema = z.enum(['sit-out', 'return', 'retire', 'give-up']);
export type Wish = z.infer<typeof wishSchema>;

const tokensSchema = z.object({ red: z.int(), black: z.int() }).readonly();

/** With the shoe that it came from, unless the crew started with it (B52), and the turn on which it was kept. */
const heldJokerSchema = z.object({ from: z.enum([...sourceSchema.options, 'start']), turn: z.int() });
export type HeldJoker = z.infer<typeof heldJokerSchema>;

const crewSchema = entrantSchema.extend({
  /** B57, B58: only a seat's first crew has one. */
  outfit: outfitInPlaySchema.optional(),
  /** B56: what the twist does to every crew, and the turn of its escape where the others play on. */
  weather: perksSchema.readonly().optional(),
  outOn: z.int().optional(),
  /** Its start mark, from 0. The crew's number on the board is one more. */
  mark: z.int(),
  status: z.enum(['playing', 'restarting', 'sitting-out', 'retired', 'eliminated', 'escaped']),
  /** B30: asked for outside a movement phase, and granted at the next. */
  wish: wishSchema.nullable(),
  /** The turn of its last start. */
  startedOn: z.int(),
  /** The bow, or the swimmers. Ashore, the landing point. With no map it means nothing. */
  at: pointSchema,
  place: placeSchema,
  /** The hero, if he lives, and the retainers. */
  men: z.int(),
  hero: heroSchema,
  /** Whether a retainer is wounded. Hits fall on him first, so there is never a second (B43). */
  wounded: z.boolean(),
  jokers: z.array(heldJokerSchema).readonly(),
  /** How many repairs it has made this turn. */
  repairs: z.int(),
  /** 0 when it has no launch. */
  integrity: z.int(),
  tokens: tokensSchema,
  idol: z.boolean(),
  /** How often it has searched each island. */
  searches: z.array(z.int()).readonly(),
  stonesPassed: z.int(),
  course: courseSchema.nullable(),
  /** The island that it last set out for, which is the one to propose on a spar. */
  boundFor: islandIdSchema.nullable(),
  /** This turn's chain of encounters, and whether its closing card has been turned. */
  met: z.array(encounterSchema).readonly(),
  closed: z.boolean(),
  /** The move that it has chosen, until every crew has. */
  order: moveSchema.nullable().default(null),
  /** B48, B51: whether it has hurried this turn, and has yet to pay for that. */
  hurrying: z.boolean().default(false),
  /** B49, this turn: how things stood before its move, and what it does about what it has met. */
  came: z
    .object({ at: pointSchema, place: placeSchema, course: courseSchema.nullable() })
    .readonly()
    .nullable()
    .default(null),
  stance: z.enum(['undecided', 'stands', 'fled']).nullable().default(null),
  /** B53: where it last stood on a beach, and all the tokens that it has found or started with. */
  landing: z.object({ beach: z.int(), at: pointSchema }).readonly().nullable().default(null),
  found: tokensSchema.default({ red: 0, black: 0 }),
  /** B35: how many jokers it has kept in place of the card that is wanted. */
  again: z.int().default(0),
  /** Whether it has finished the current phase. */
  done: z.boolean(),
});
export type Crew = z.infer<typeof crewSchema>;

const foeSchema = z.object({
  creature: creatureIdSchema,
  /** One that is dying has been killed, and has still to attack (B34). */
  fate: z.enum(['alive', 'dying', 'killed', 'driven-off', 'attacked']),
  /** The card that it attacked with. */
  card: cardSchema.nullable(),
});
export type Foe = z.infer<typeof foeSchema>;

const fightSchema = z.object({
  seat: z.int(),
  shooters: z.int(),
  /** Whether the first shooter is the hero. */
  hero: z.boolean(),
  knives: z.boolean(),
  /** B47: so many retainers, the first after the hero, are veterans. */
  veterans: z.int().optional(),
  /** B55, B58: by man, the hero first: who he is, and what is added to his rifle. */
  hands: z
    .array(z.object({ man: namedSchema.nullable(), rifle: z.int() }))
    .readonly()
    .optional(),
  foes: z.array(foeSchema),
  /** The foe that each shooter fires at, the hero first. Null until it is declared. */
  aim: z.array(z.int()).nullable(),
  cards: z.array(cardSchema),
  /** Whether the rest of the cards went unturned, since they could change nothing (B17). */
  skipped: z.literal(true).optional(),
  fired: z.boolean(),
});
export type Fight = z.infer<typeof fightSchema>;

/** The players' own shoe. `seen` counts its cards by rank and known suits. */
const shoeSchema = z.object({
  turned: z.int(),
  seen: z.record(z.string(), z.int()),
  spent: z.boolean(),
  jokers: z.int(),
});
export type Shoe = z.infer<typeof shoeSchema>;

/** B50: the choice of digging deeper, or the card for it. `card` is the last one, and `found` all this turn's finds. */
const digSchema = z.object({
  seat: z.int(),
  for: z.enum(['dig', 'deeper']),
  island: z.int(),
  depth: z.int(),
  card: cardSchema,
  found: tokensSchema,
});
export type Dig = z.infer<typeof digSchema>;

/** A task that a joker or a search has given a crew, such as turning a repair card. It comes before any other question. */
const errandSchema = z.union([
  /** The joker that paid for it goes back if the umpire cuts it short. */
  z.object({ seat: z.int(), for: z.enum(['repair', 'salvage']), joker: heldJokerSchema }),
  z.object({ seat: z.int(), for: z.literal('suit') }),
  z.object({ seat: z.int(), for: z.literal('colour'), island: z.int() }),
  digSchema,
]);
export type Errand = z.infer<typeof errandSchema>;

export const stateSchema = z.object({
  turn: z.int(),
  phase: z.enum(['movement', 'encounters', 'combat', 'rivalry', 'over']),
  crews: z.array(crewSchema),
  /** Whether people's crews keep their courses unasked for the rest of this movement phase. */
  holding: z.boolean(),
  /** B14 to B16, for the rest of the turn in which it wakes. */
  bogATen: z.object({ victim: z.int().nullable() }).nullable(),
  fight: fightSchema.nullable(),
  /** The fight that the last answer ended, so that screens can show how it went. */
  lastFight: fightSchema.nullable(),
  errand: errandSchema.nullable(),
  /** B36, this turn: the seat to ask next, and those that have declined since the last pass. */
  passing: z.object({ passes: z.int(), next: z.int(), declined: z.array(z.int()).readonly() }).readonly(),
  /** B42, this turn: the crews that still have their action, and the deeds that have been tried in vain. */
  rivalry: z
    .object({ idle: z.array(z.int()), polled: z.boolean(), ruledOut: z.array(z.string()).readonly() })
    .readonly(),
  clash: clashSchema.nullable(),
  lastClash: clashSchema.nullable(),
  timeCalled: z.boolean(),
  straws: sourceSchema,
  balls: sourceSchema,
  shoe: shoeSchema.readonly(),
  /** Where the app has got to in its own shoe, and how many lots it has drawn. */
  dealt: z.object({ shuffle: z.int(), place: z.int(), jokers: z.int(), lots: z.int() }).readonly(),
  /** B59: the wrecks that have been looted, and the named creatures that are dead. */
  plundered: z
    .array(z.object({ wreck: z.int(), seat: z.int(), turn: z.int() }))
    .readonly()
    .optional(),
  slain: z.array(creatureIdSchema).readonly().optional(),
  /** B56: the last turn on which a crew can get out. */
  closesOn: z.int().optional(),
  /** B54. */
  open: openTableSchema.optional(),
});

/** Bog-A-Ten has no secrets, so its state is also what every viewer sees. */
export type State = z.infer<typeof stateSchema>;

export const freshPassing = (): State['passing'] => ({ passes: 0, next: 0, declined: [] });
export const freshRivalry = (): State['rivalry'] => ({ idle: [], polled: false, ruledOut: [] });
