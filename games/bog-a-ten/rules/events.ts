import { z } from 'zod';
import { cardSchema as card } from '../../../engine/cards';
import { playerSchema, sourceSchema } from '../../../engine/game';
import { islandIdSchema, pointSchema, terrainSchema as terrain } from './chart/chart';
import { nightEvents } from './night/events';
import { namedSchema } from './night/outfit';
import { event, openEvents } from './open/events';
import { goodsSchema, itemSchema, markSchema, whomSchema } from './rivalry/clash';
import { goalSchema } from './turn/course';
import { placeSchema, wishSchema } from './state';
import { creatureIdSchema as creature } from './wildlife/creatures';

const int = z.int();
const seat = int;
const target = seat;
/** Set once the hero is dead, so that the last man to fall is not taken for him. */
const heroless = z.literal(true).optional();

/** B58: the man who dies, if he has a name. B59: the launch that is lost, if it has one. */
const fallen = namedSchema.optional();
const wreck = z.object({ name: z.string(), at: pointSchema }).optional();

/** B48, B51. */
const hurried = z.literal(true).optional();
/** B55: set where rifles may be as weak as veterans' knives. */
const rifles = z.literal(true).optional();
const colour = z.enum(['red', 'black']);

export const strawSchema = z.enum(['red', 'black', 'clear']);

const useSchema = z.enum(['pass', 'fire', 'repair', 'search', 'salvage']);
export type JokerUse = z.infer<typeof useSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  event('turn', { turn: int }),
  event('over', { winners: z.array(seat), by: z.enum(['escape', 'time', 'nobody-left', 'closed']) }),

  event('sailed', {
    seat,
    path: z.array(pointSchema),
    length: z.number(),
    terrain,
    swimming: z.boolean(),
    goal: goalSchema,
    /** The beach that it landed on. */
    beach: int.nullable(),
    hurried,
  }),
  event('moved', { seat, terrain, swimming: z.boolean(), hurried }),
  event('stayed', { seat }),
  event('climbed', { seat, island: islandIdSchema }),
  event('descended', { seat, beach: int }),
  event('stepped', { seat, stone: int, hurried }),
  event('abandoned', { seat, wreck }),
  /** `launch` is the name of the one that it goes home in, or gets out in. */
  event('gave-up', { seat, launch: z.string().optional() }),
  event('escaped', { seat, launch: z.string().optional() }),

  event('met', { seat, card, terrain, creature }),
  event('closed', { seat, card, terrain, quiet: z.boolean() }),
  /** `own` when the pack turned a card of its own, and did not take the closing card. */
  event('pack', { seat, card, creature, count: int, own: z.boolean() }),
  event('woke', { seat, card }),
  event('no-victim', {}),
  event('victim', { seat, drawn: z.boolean() }),
  event('tentacles', { seat, count: int }),

  event('burst', { seat, integrity: int }),
  event('stood', { seat }),
  event('fled', { seat, from: pointSchema, to: pointSchema, place: placeSchema }),
  event('baited', { seat, colour }),

  event('skipped', { seat, cards: int }),
  event('aimed', { seat, groups: z.array(z.object({ creature, shooters: z.array(int) })) }),
  /** Shooter 0 is the hero, whether or not he lives. */
  event('shot', { seat, shooter: int, card, weapon: int, man: namedSchema.optional(), rifles }),
  event('fired', {
    seat,
    creature,
    weapons: int,
    cards: int,
    firepower: int,
    /** Set if cards were skipped. The sums then count each of those as the lowest card. */
    atLeast: z.literal(true).optional(),
    hits: int,
    outcome: z.enum(['killed', 'driven-off', 'unharmed']),
    by: z.array(namedSchema).optional(),
    rifles,
  }),
  /** `men` and `integrity` are what is left. */
  event('attacked', {
    seat,
    creature,
    card,
    result: z.enum(['killed', 'damaged', 'mauled', 'missed']),
    heroless,
    fallen,
    men: int,
    integrity: int,
    /** B55: where it is not the card's value. B57: the name of the launch that takes it. */
    damage: int.optional(),
    launch: z.string().optional(),
  }),
  event('sank', { seat, swimmers: int, wreck }),
  event('wiped-out', { seat, eliminated: z.boolean(), wreck }),
  event('restarted', { seat }),

  event('searched', { seat, island: int, card, colour, count: int }),
  event('stopped-digging', { seat }),
  event('natives', { seat, island: int, card, toBeat: card, lost: z.object({ red: int, black: int }) }),
  event('straw', {
    seat,
    /** Set for the extra straw that a run costs, which passes no stone. */
    hurried,
    stone: int,
    straw: strawSchema,
    cost: z.enum(['nothing', 'token', 'man']),
    heroless,
    fallen,
    men: int,
  }),
  event('idol', { seat }),

  event('shoe-empty', {}),
  event('odd-card', { card }),
  event('shuffled', {}),

  event('joined', { seat, atOnce: z.boolean() }),
  event('wish', { seat, wish: wishSchema, granted: z.boolean() }),
  event('seat-changed', { seat, player: playerSchema, cards: sourceSchema }),
  event('lots-changed', { straws: sourceSchema, balls: sourceSchema }),
  event('time-called', {}),
  event('overridden', {
    seat,
    what: z.enum(['men', 'integrity', 'red', 'black', 'idol', 'jokers', 'hero', 'wounded']),
    was: int,
    now: int,
    /** B58: the places of all the named men who are then dead. */
    dead: z.array(int).optional(),
  }),
  /** It has a `place` only in a game with no map. */
  event('placed', { seat, place: placeSchema.optional() }),

  event('joker-kept', { seat, card }),
  event('joker-played', { seat, use: useSchema }),
  event('joker-unplayed', { seat }),
  event('joker-returned', { seat }),
  /** A joker was turned where it lets the player choose. */
  event('joker-turned', { seat, card, use: z.enum(['search', 'salvage']) }),
  /** With no encounter, it is Bog-A-Ten that is passed on. */
  event('passed', { seat, to: seat, encounter: z.object({ creature, count: int }).nullable() }),
  event('repaired', { seat, card, was: int, integrity: int }),
  event('salvaged', {
    seat,
    card,
    found: z.enum(['castaway', 'nobody', 'red', 'black', 'repair', 'raft']),
    integrity: int,
  }),

  event('waited', { seat }),
  event('held-fire', { seat }),
  event('peace', {}),
  event('out-of-range', { seat, target }),
  event('called-off', { seat, target }),
  event('opened-fire', { seat, target, at: markSchema }),
  /** `whom` is the man who was hit, and `integrity` what is left of the launch. */
  event('sniped', {
    seat,
    target,
    card,
    result: z.enum(['missed', 'holed', 'wounded', 'killed', 'dead-shot']),
    whom: whomSchema.nullable(),
    fallen,
    integrity: int,
  }),
  event('picked-off', { seat, target, whom: whomSchema, fallen }),
  event('boarded', { seat, target }),
  event('punched', { seat, card }),
  /** `seat` won, unless the pictures are level. */
  event('brawled', { seat, target, pictures: z.tuple([int, int]) }),
  event('looted', { seat, target, item: itemSchema.nullable() }),
  event('offered', { seat, target, give: goodsSchema, take: goodsSchema }),
  event('traded', { seat, target, agreed: z.boolean() }),
  event('adrift', { seat }),

  ...nightEvents,
  ...openEvents,
]);

export type Event = z.infer<typeof eventSchema>;
