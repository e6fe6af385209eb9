import { z } from 'zod';
import type { Challenge } from './challenge';
import type { Ask, Drawn, Lot } from './chance';
import type { Door } from './door';
import type { Format } from './format';
import type { Guide } from './guide';
import { same } from './json';
import type { Ordering } from './ordering';
import type { Input } from './position';
import type { Random } from './random';
import type { Refusal } from './refusal';
import type { Series } from './series';

/** Seats count from 0. */
export type Seat = number;

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'a name cannot be empty')
  .max(60, 'a name is 60 characters at most');

export const playerSchema = z.enum(['person', 'random', 'novice', 'club', 'expert']);
export type Player = z.infer<typeof playerSchema>;
export type BotLevel = Exclude<Player, 'person'>;

export const playerName = (player: Player): string =>
  player === 'person' ? 'a person' : `the ${player} bot`;

export const sourceSchema = z.enum(['real', 'dealt']);
export type Source = z.infer<typeof sourceSchema>;

export interface SeatHolder {
  name: string;
  player: Player;
  /** False once the seat has no more part in the game. */
  inGame: boolean;
}

/** Someone looking at a game: the seats whose secrets they may know. The Table has none. */
export interface Viewer {
  seats: readonly Seat[];
}

interface Asked {
  /** The turn, the seat or piece, and the purpose. It is the same whenever this question comes up. */
  key: string;
  /** Null when it is put to the whole table. */
  seat: Seat | null;
}

export interface Choice<Answer = unknown> extends Asked {
  type: 'choice';
  /** Absent when the question is shown to someone who may not know it. */
  proposal?: Answer;
}

/** A place in one of the app's own piles. With the seed, it fixes what is dealt. */
export interface Draw {
  pile: string;
  shuffle: number;
  place: number;
}

export interface Chance extends Asked {
  type: 'chance';
  ask: Ask;
  /** Null when the thing is real, and someone types what came up. */
  draw: Draw | null;
  /** Dealt without waiting for its player, as when a hand is filled. */
  atOnce?: boolean;
  /** Something that the seat holds, and may play in place of the draw, real or dealt. */
  offer?: Lot;
}

export type Question = Choice | Chance;

export const takesOffer = ({ offer }: Chance, answer: unknown): boolean =>
  offer !== undefined && same(answer, { lot: offer.id });

export interface GameEvent {
  type: string;
  /** The rule applied, such as B18. Null for the umpire's own doings. */
  rule: string | null;
}

export interface Step<State, Event> {
  state: State;
  events: Event[];
}

export interface Outcome {
  winners: Seat[];
  /** Each seat's place, from 1. Ties share. */
  places: number[];
}

/** A clock that the host runs for a game. The rules never read the time. */
export interface Clock {
  /** The host starts a clock from its full length only the first time that it meets this name. */
  name: string;
  /** In milliseconds. */
  length: number;
  /** Whether the rules hold it still for now. */
  stopped: boolean;
  /** A brief clock is never stored, so it starts from its full length whenever the host meets it. */
  isBrief?: boolean;
  /** The umpire's command that the host gives when it runs out. */
  command: unknown;
}

/** The types that a game plugs into the contract. All are plain JSON. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  question: Question;
  event: GameEvent;
  view: unknown;
  staticData: unknown;
  epilogue?: unknown;
}

/** A whole game as anyone at the table saw it: its events, and its view as each chapter began and at the end. */
export interface Past<View, Event> {
  events: Event[];
  views: View[];
}

/** A game's rules, bound to one set-up. Pure: no randomness, no I/O, and no argument is changed. */
export interface Referee<S extends GameTypes = GameTypes> {
  /** The public facts that never change, such as the map. They stay out of the state. */
  staticData: S['staticData'];
  start(): Step<S['state'], S['event']>;
  /** Several where seats choose or turn cards at the same time. None once the game is over. */
  questions(state: S['state']): S['question'][];
  apply(state: S['state'], question: S['question'], answer: unknown): Step<S['state'], S['event']> | Refusal;
  /** Takes an input that answers no question, such as an override, calling time or a standing order. */
  command(state: S['state'], command: unknown, by: 'umpire' | Seat): Step<S['state'], S['event']> | Refusal;
  outcome(state: S['state']): Outcome | null;
  seats(state: S['state']): SeatHolder[];
  /** The turn or jam. It never goes down. */
  chapter(state: S['state']): number;
  /** Absent if the questions of a turn always come in the same order. */
  ordering?: Ordering<S['state']>;
  /** Where seats answer side by side: whether a question that is not open can still come after another seat's answer. */
  mayYetAsk?(state: S['state'], key: string): boolean;
  /** Whether the rules have done by themselves what an input asks for, so that a correction need not report its loss. */
  isImplied?(state: S['state'], input: Input): boolean;
  /** The umpire's command that accounts for typed cards which a correction has set aside, if any is needed. */
  countSetAside?(typed: unknown[]): unknown;
  /** The clock that play is on, if any. */
  clock?(state: S['state']): Clock | null;
  /** Only where passers-by come and go, and seats change hands. */
  door?: Door<S['state']>;
  /** The pile that a dealt question draws from, in order. `random` is seeded alike for every draw of one shuffle. */
  shuffle(state: S['state'], question: S['question'], random: Random): readonly Drawn[];
  /** Screens and bots learn of the play only through these, which keep to what the viewer may know. */
  show: {
    state(state: S['state'], viewer: Viewer): S['view'];
    question(question: S['question'], viewer: Viewer): S['question'];
    event(event: S['event'], viewer: Viewer): S['event'] | null;
    /** For a typed card that must stay secret until another seat has answered. */
    faceDown?: {
      /** The keys of the answers that are still secret in this state. */
      keys(state: S['state']): string[];
      /** What may be shown of an event whose answer is still secret. */
      event(event: S['event']): S['event'] | null;
    };
  };
  /** A sentence for an event that has been shown, where the host must tell of play in words. */
  narrate?(view: S['view'], event: S['event']): string;
  /** What the screens are told of a game once it is over, beside its last view. */
  epilogue?(past: Past<S['view'], S['event']>): S['epilogue'];
  /** A state that fits a view, with whatever is hidden drawn at random. */
  sample?(view: S['view'], random: Random): S['state'];
  /** The invariants that a state breaks. */
  faults(state: S['state']): string[];
  /** Those of them that say how a state fits its set-up. They hold under every version of the rules. */
  misfits?(state: S['state']): string[];
}

export interface Game<S extends GameTypes = GameTypes> {
  id: string;
  title: string;
  /** What its chapters are called, if that is not "turn". */
  chapterWord?: string;
  /** Goes up when the same answers could lead to another state. */
  rulesVersion: number;
  /** Goes up when the stored set-up, state or events change shape. */
  stateVersion: number;
  /** Checks what a person chose, and makes the whole set-up that the game keeps. */
  setUp(choices: unknown): S['setup'] | Refusal;
  referee(setup: S['setup']): Referee<S>;
  /** The kinds of file that a club can make for this game and keep on the shelf, such as maps. */
  formats?: readonly Format[];
  challenges?: readonly Challenge<S>[];
  guide?: Guide;
  /** The events after which a bot waits longer, so that the players have time to enjoy them. */
  pauseAfter?: readonly S['event']['type'][];
  series?: Series<S>;
  /** Each reads what was stored under this or an earlier state version, and throws if it is damaged. */
  migrate: {
    setup(stored: unknown, version: number): S['setup'];
    state(stored: unknown, version: number): S['state'];
    event(stored: unknown, version: number): S['event'];
  };
}

/** The schema of one kind of event, for a game's union of them. */
export const eventOf = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), rule: z.string().nullable(), ...shape });
/** For `faults`: the names of the invariants that do not hold. */
export const brokenOf = (invariants: Record<string, boolean>): string[] =>
  Object.keys(invariants).filter((name) => !invariants[name]);
