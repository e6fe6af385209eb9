import { z } from 'zod';
import { type Seat, sourceSchema } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { colourSchema, maxCrews } from '../entrants';
import type { Crew, State } from '../state';

/* B54. Every list here has a fixed limit, so that the state is no bigger at the end of a day than after an hour. */

export const openLimits = {
  /** The letters in a newcomer's name. */
  name: 20,
  /** Phones cannot fill the queue, so the umpire can always add a name. */
  queue: { phones: 16, all: 24 },
  seconds: { least: 5, most: 300 },
  /** A crew is retired once it has been passed over in so many turns running. */
  idleTurns: 3,
  /** The bots rest after so many turns with no person in the lagoon. */
  botTurns: 30,
  quickest: 10,
  latest: 5,
  farewells: 16,
  removed: 50,
  /** Escapes that took so many turns or more share the last place. */
  slowest: 60,
} as const;

export const termsSchema = z.strictObject({
  /** Whether a newcomer with a phone waits for the umpire, who sees the name before the room does. */
  asksFirst: z.boolean(),
  bots: z.int().min(0).max(maxCrews),
  cards: sourceSchema,
  timed: z.boolean(),
  seconds: z.int().min(openLimits.seconds.least).max(openLimits.seconds.most),
});
export type Terms = z.infer<typeof termsSchema>;

export const usualTerms: Terms = { asksFirst: true, bots: 2, cards: 'dealt', timed: true, seconds: 45 };

const id = z.string();
const phone = z.string().nullable();

const newcomerSchema = z.object({ id, phone, name: z.string(), isLetIn: z.boolean() }).readonly();
export type Newcomer = z.infer<typeof newcomerSchema>;

/** Who has a seat, or had it last. */
const berthSchema = z
  .object({
    ...{ id, phone, since: z.int(), hasGone: z.boolean() },
    /** How many turns running it has been passed over in, and the last of them. */
    ...{ idle: z.int(), passedOn: z.int() },
  })
  .readonly();
export type Berth = z.infer<typeof berthSchema>;

export const honourSchema = z
  .object({ id, name: z.string(), colour: colourSchema, turns: z.int(), men: z.int() })
  .readonly();
export type Honour = z.infer<typeof honourSchema>;

/** What a phone is told of a crew that is no longer at the table. */
const farewellSchema = z
  .object({
    ...{ phone: z.string(), name: z.string(), turns: z.int() },
    why: z.enum(['escaped', 'lost', 'idle', 'left', 'turned-away']),
  })
  .readonly();
export type Farewell = z.infer<typeof farewellSchema>;

export const openTableSchema = z
  .object({
    terms: termsSchema,
    berths: z.array(berthSchema).readonly(),
    queue: z.array(newcomerSchema).readonly(),
    quickest: z.array(honourSchema).readonly(),
    latest: z.array(honourSchema).readonly(),
    /** How many people have escaped in each number of turns. */
    escapes: z.array(z.int()).readonly(),
    /** How many crews of people, and of bots, have set out. */
    sailed: z.object({ people: z.int(), bots: z.int() }).readonly(),
    farewells: z.array(farewellSchema).readonly(),
    /** The ids of those whose names the umpire has removed. */
    removed: z.array(id).readonly(),
    /** The keys of the questions that the clock is running for. Each wait has a number of its own. */
    wait: z.object({ number: z.int(), keys: z.array(z.string()).readonly() }).readonly(),
    /** The last turn in which a question for the whole table was passed over. */
    passedOn: z.int(),
    /** The last turn with a person in the lagoon, or in which the umpire woke the bots. */
    watchedOn: z.int(),
  })
  .readonly();
export type OpenTable = z.infer<typeof openTableSchema>;

export const newBerth = (who: Pick<Berth, 'id' | 'phone'>, since: number): Berth => ({
  ...{ id: who.id, phone: who.phone, since },
  ...{ hasGone: false, idle: 0, passedOn: 0 },
});

export function newOpenTable(terms: Terms, crews: State['crews']): OpenTable {
  const people = crews.filter(({ player }) => player === 'person').length;
  return {
    terms,
    berths: crews.map((_, seat) => newBerth({ id: `first${seat}`, phone: null }, 1)),
    ...{ queue: [], quickest: [], latest: [], farewells: [], removed: [] },
    escapes: Array.from({ length: openLimits.slowest + 1 }, () => 0),
    sailed: { people, bots: crews.length - people },
    ...{ wait: { number: 0, keys: [] }, passedOn: 0, watchedOn: 1 },
  };
}

export const tableOf = ({ open }: State): OpenTable => assertDefined(open, 'an open table');

export const berthAt = (state: State, seat: Seat): Berth =>
  assertDefined(tableOf(state).berths[seat], `a berth for seat ${seat}`);

/** The screens show no panel for such a seat. */
export const hasLeftTable = ({ open }: State, seat: Seat): boolean => open?.berths[seat]?.hasGone === true;

/** In an ordinary game, every crew. */
export const crewsAtTable = (state: State): [Seat, Crew][] =>
  [...state.crews.entries()].filter(([seat]) => !hasLeftTable(state, seat));

/** -1 if that crew is not in the lagoon. */
export const seatOf = (state: State, who: string): Seat =>
  tableOf(state).berths.findIndex((berth) => berth.id === who && !berth.hasGone);

export function changeTable(state: State, change: Partial<OpenTable>): void {
  state.open = { ...tableOf(state), ...change };
}

export function changeBerth(state: State, seat: Seat, change: Partial<Berth>): void {
  changeTable(state, { berths: tableOf(state).berths.with(seat, { ...berthAt(state, seat), ...change }) });
}
