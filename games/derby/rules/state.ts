import { z } from 'zod';
import { cardSchema } from '../../../engine/cards';
import { playerSchema, sourceSchema } from '../../../engine/game';
import { heldSchema } from './cards/cards';
import { attributeSchema, supportSchema } from './teams/team';
import { cellSchema } from './track';

const int = z.int();
const both = <T extends z.ZodType>(each: T) => z.tuple([each, each]);

/** What is still to be done with a deck before play goes on, in order. */
const choreSchema = z.enum(['fill', 'strategist', 'lay', 'top-up']);

/** A real deck is counted in the same way as a dealt one, with every card hidden. */
const deckSchema = z.object({
  /** In no order: the dealer holds that. */
  stock: z.array(heldSchema),
  hand: z.array(heldSchema),
  /** The speed cards, by place on the table. */
  laid: z.array(heldSchema.nullable()),
  discards: z.array(heldSchema),
  /** Discards that nobody else has seen. */
  buried: z.array(heldSchema),
  shuffle: int,
  drawn: int,
  chores: z.array(choreSchema),
  /** The real cards shown since the last shuffle. */
  seen: z.record(z.string(), int),
});
export type Deck = z.infer<typeof deckSchema>;

/** How the bout has gone for one member of a team. */
const formSchema = z.object({
  injuries: z.array(attributeSchema),
  /** The Speed that she has lost in this jam (D15). */
  strain: int,
  /** How many jams of this half she has skated, running. */
  streak: int,
  penalties: int,
  /** The rounds that she has still to miss, this one included, and the post that she keeps meanwhile. */
  box: z.object({ rounds: int, post: int }).nullable(),
  /** Whether Innocent Look has served in this half. */
  excused: z.boolean(),
  /** D25: hurt in her last bout. */
  absent: z.literal(true).optional(),
  jams: int,
  points: int,
  blocks: int,
  hits: int,
});
export type Form = z.infer<typeof formSchema>;

/** All that restarting a jam puts back. */
const ledgerSchema = z.object({
  score: int,
  forms: z.array(formSchema).readonly(),
  used: z.array(supportSchema).readonly(),
});

export const orderSchema = z.enum(['jammers', 'always', 'never']);

/** Members of the team by post, and the one whom the trainer looks after. */
export const lineUpSchema = z.strictObject({
  skaters: z.array(int.nullable()).length(5),
  trained: int.nullable(),
  /** D40: the post whose starting place the pivot takes, in exchange for her own. */
  pivotAt: int.min(0).max(3).optional(),
});
export type LineUp = z.infer<typeof lineUpSchema>;

const coachSchema = z.object({
  player: playerSchema,
  cards: sourceSchema,
  /** D34. */
  orders: z.object({ block: orderSchema, whip: orderSchema, foul: orderSchema.default('jammers') }),
  ledger: ledgerSchema,
  /** Secret until both have chosen. */
  lineUp: lineUpSchema.nullable(),
  chosen: z.boolean(),
  deck: deckSchema,
  /** With a real deck: whether she has yet to say that it is shuffled and laid out. */
  mustLayOut: z.boolean(),
});
export type Coach = z.infer<typeof coachSchema>;

const skaterSchema = cellSchema.extend({
  seat: int,
  /** Her place on the team sheet. */
  member: int,
  /** Where her speed card lies on the table, from 0. It stays when a star pass changes her post. */
  place: int,
  post: int,
  onTrack: z.boolean(),
  /** Whether she was sent off in this jam, so that her distance still counts (D27). */
  sentOff: z.boolean(),
  thrust: int,
  tired: int,
  down: z.boolean(),
  outOfPlay: z.enum(['ahead', 'behind']).nullable(),
  /** Whether she has blocked or whipped in this round. */
  spent: z.boolean(),
  /** For her next activation. */
  confused: z.boolean(),
  /** The card that lies on her, once it has been turned up. */
  shown: cardSchema.nullable(),
  /** D42: the ranks that she has played while level with others, and has yet to skate. */
  ready: z.object({ speed: int, strategy: int }).nullable().default(null),
});
export type Skater = z.infer<typeof skaterSchema>;

const strideSchema = cellSchema.extend({
  steps: int,
  laterals: int,
  /** Whether her next step is flung outward, and whether Rail Rider can still save her from that. */
  flung: z.boolean(),
  railRider: z.boolean(),
  /** The speed card as it counts, and her grip. */
  speed: int,
  grip: int,
});
export type Stride = z.infer<typeof strideSchema>;

export const zoneSchema = z.enum(['inner', 'outer']);
export type Zone = z.infer<typeof zoneSchema>;

const offerSchema = z.object({ kind: z.enum(['block', 'whip']), by: int, zone: zoneSchema });
export type Offer = z.infer<typeof offerSchema>;

/** Until both sides are in, a dealt seat's cards stay in her hand, and a real blocker's lie face down. */
const blockSchema = z.object({
  declared: z.boolean(),
  cards: z.array(cardSchema),
  /** Only in a view: how many real cards the blocker has played. They are left out of `cards`. */
  faceDown: int.optional(),
  cardsIn: z.boolean(),
  guards: z.array(cardSchema),
  guardsIn: z.boolean(),
  /** Whether both sides' cards are face up. */
  shown: z.boolean().default(false),
  /** D26: whether a foul may yet be risked, or waits for its card. */
  foul: z.enum(['open', 'risked', 'over']).default('open'),
});
export type Block = z.infer<typeof blockSchema>;

/** D25, D26: a card against a skater's Soul. `asked` are the support crew who have been offered. */
const trialSchema = z.object({
  kind: z.enum(['soul', 'referee']),
  skater: int,
  card: cardSchema.nullable(),
  asked: z.array(supportSchema),
});
export type Trial = z.infer<typeof trialSchema>;

const activationSchema = z.object({
  skater: int,
  /** D42: she is level with others, so she plays her cards now and skates when her turn comes. */
  declaring: z.boolean().default(false),
  stage: z.enum(['speed', 'strategy', 'coherence', 'moving', 'star', 'call', 'done']),
  thrust: int,
  confused: z.boolean(),
  speed: int,
  strategy: int,
  fromDeck: z.boolean(),
  stride: strideSchema.nullable(),
  taken: int,
  /** The lanes of her next steps. If it ends before her steps do, she pulls up. */
  route: z.array(int).nullable(),
  /** What is left of a route that a block has interrupted. */
  interrupted: z.array(int).nullable(),
  /** Those who may block or whip her in this cell. The first is being asked. */
  offers: z.array(offerSchema),
  block: blockSchema,
  trials: z.array(trialSchema),
  whipped: z.boolean(),
  /** Which coaches have played cards. */
  played: both(z.boolean()),
});
export type Activation = z.infer<typeof activationSchema>;

/** D37: a coach's pack card. A view leaves out one that was dealt to somebody else. */
const bidSchema = z.object({ isIn: z.boolean(), card: cardSchema.nullable() });

/**
 * Something that helped or hindered `seat`'s jammer. In a block or a penalty `member` is of the other team. A block
 * goes by its result.
 */
const highlightSchema = z.object({
  round: int,
  seat: int,
  kind: z.enum([
    ...(['lead', 'scored', 'whipped', 'star-pass', 'called-off', 'foul', 'penalty', 'score-set'] as const),
    ...(['dodged', 'jostled', 'stopped', 'out', 'down'] as const),
  ]),
  member: int.nullable(),
  points: int,
});
export type Highlight = z.infer<typeof highlightSchema>;

const jamSchema = z.object({
  round: int,
  /** False between one round and the next. */
  underWay: z.boolean(),
  skaters: z.array(skaterSchema),
  /** Those yet to be activated this round, front first. Skaters level with each other share a group. */
  order: z.array(z.array(int)),
  /** The distance of the middle blocker (D13), or of the pack's front row where blockers move together (D37). */
  middle: int,
  /** D37: the pack cards while they are being chosen, and how they last came out. */
  bids: both(bidSchema).nullable().default(null),
  pace: z
    .object({ cards: both(cardSchema), winner: int, steps: int })
    .nullable()
    .default(null),
  /** D41: whether both coaches draw from the home coach's stock, and discard to her pile. */
  sharedDeck: z.boolean().default(false),
  pack: z.object({ rear: int, front: int }).nullable(),
  lead: int.nullable(),
  /** The team that it was awarded to, even if she has lost it since. */
  leadTeam: int.nullable(),
  starPassed: both(z.boolean()),
  /** D26: whether each team has risked its foul. */
  fouled: both(z.boolean()).default([false, false]),
  calledOff: z.boolean(),
  /** How often each team's four blockers have been lapped, by post. It starts at -1 if the first pass scores. */
  lapped: both(z.array(int)),
  blocks: int,
  highlights: z.array(highlightSchema).readonly().default([]),
  /** The ledgers as the jam began. */
  before: both(ledgerSchema),
});
export type Jam = z.infer<typeof jamSchema>;

export const resultSchema = z.object({
  half: int,
  points: both(int),
  jammers: both(int.nullable()),
  /** The team that had the lead jammer. */
  lead: int.nullable(),
  rounds: int,
  blocks: int,
  calledOff: z.boolean(),
});
export type Result = z.infer<typeof resultSchema>;

/** What a question is for, grouped by the kind of answer: cards chosen from a hand, yes or no, or a card turned. */
export const handPurposes = ['strategist', 'lay', 'pace', 'recover', 'block', 'guard'] as const;
export const yesOrNoPurposes = ['offer', 'foul', 'whip', 'star', 'call', 'mascot', 'medic'] as const;
export const cardPurposes = [
  'draw',
  'tie',
  'pace-card',
  'speed',
  'strategy',
  'coherence',
  'block-card',
  'guard-card',
  'foul-card',
  'trial',
] as const;
const otherPurposes = ['line-up', 'start', 'bench', 'lay-out', 'return', 'break', 'play', 'route'] as const;
export const purposeSchema = z.enum([...handPurposes, ...yesOrNoPurposes, ...cardPurposes, ...otherPurposes]);
export type Purpose = z.infer<typeof purposeSchema>;

/** What play has stopped for: whose answer, and about which skater on the floor. */
const needSchema = z.object({ for: purposeSchema, seat: int.nullable(), skater: int.nullable() });
export type Need = z.infer<typeof needSchema>;

export const stateSchema = z.object({
  phase: z.enum(['line-ups', 'bench', 'skating', 'break', 'over']),
  /** The jam being chosen or skated, from 1. In a break it is the last one called. */
  number: int,
  /** 3 is overtime. */
  half: int,
  /** How often this jam has been started, so that its questions have keys of their own. */
  take: int,
  coaches: both(coachSchema),
  /** The seats whose bench managers have yet to be asked. */
  bench: z.array(int),
  /** The jam being skated, or the last one until the next begins. */
  jam: jamSchema.nullable(),
  activation: activationSchema.nullable(),
  results: z.array(resultSchema),
  /** The last half whose clock has run out. */
  timeUp: int,
  stopping: z.boolean(),
  forfeits: z.array(int),
  needs: z.array(needSchema),
});

/** A view has the same shape, with other people's cards hidden. */
export type State = z.infer<typeof stateSchema>;
