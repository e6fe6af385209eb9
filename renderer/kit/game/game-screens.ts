import type { Component } from 'vue';
import type { Drawn } from '../../../engine/chance';
import type { BotLevel, GameTypes, Source } from '../../../engine/game';
import type { Line } from '../../../protocol/messages';
import type { PlainChoice } from '../choices/choice';
import type { CampaignScreens } from '../campaign/campaign-screens';
import type { Aid } from '../print/aid';
import type { Cue } from '../show/cues';
import type { Moment } from '../show/moment';
import type { GameTitle } from './game-title';
import type { KeyHelp } from '../input/actions';

export type Tone = 'plain' | 'quiet' | 'good' | 'bad' | 'big' | 'heading';

/** An event as a line of the log. */
export interface Telling {
  text: string;
  tone: Tone;
  /** The colour of the seat that it concerns. */
  colour: string | null;
}

/** The card, straw or ball that an event shows, whose it is and what it was for. */
export interface Turned {
  drawn: Drawn;
  who: string;
  purpose: string;
  colour: string | null;
}

/** What to do now: "Red", "turn 4 cards, hero first", and why. */
export interface Asked {
  who: string;
  action: string;
  why: string;
  rule: string;
  colour: string | null;
}

export interface Odds {
  what: string;
  chance: number;
}

/** How one seat stands. Its facts, such as "5 men", are always in the same order. */
export interface Standing {
  name: string;
  colour: string;
  facts: string[];
}

/** A board's true size, in millimetres. If that depends on the models' bases, `cell` names the part (a lane) that is one base wide. */
export interface RealBoard {
  width: number;
  height: number;
  cell: string | null;
}

export interface Seen<S extends GameTypes = GameTypes> {
  staticData: S['staticData'];
  view: S['view'];
}

/** `() => import('./Something.vue')`, so that a page downloads only what it shows. */
export type Lazy<T> = () => Promise<{ default: T }>;

export type ScreenName =
  'Setup' | 'Console' | 'Table' | 'TableMode' | 'Phone' | 'Replay' | 'Report' | 'Scene';

/** All that the shared screens know of a game. A game's `ui/index.ts` exports one, made by `defineScreens`. */
export interface GameScreens<S extends GameTypes = GameTypes> extends GameTitle<S> {
  /** The help for the game's own keys, beside those for cards. */
  keys: KeyHelp[];
  /** How many may play, for the default `Setup`. Two to six, if it is left out. */
  players?: { least: number; most: number };
  /** What the default screens show in place of a board. It reads `useOpenGame()`. */
  State?: Component;
  /**
   * Takes the game's `kind`, and `again` if the people of an earlier game play again. Emits `start` with
   * the game's choices, and the ids of any that are on the shelf.
   */
  Setup: Lazy<Component>;
  Console: Lazy<Component>;
  Table: Lazy<Component>;
  /** The Table in table mode, where real models stand on the picture. */
  TableMode: Lazy<Component>;
  /** How large its board is at true scale, for models on bases so many millimetres wide. Null if it has no board. */
  realBoard(staticData: S['staticData'], base: number): RealBoard | null;
  /** What it can print, if anything. */
  aids?: readonly Aid[];
  campaign?: Lazy<CampaignScreens>;
  /** A player's phone. */
  Phone: Lazy<Component>;
  /** The Console during a replay. The Table shows one with its usual screen. */
  Replay: Lazy<Component>;
  /** Takes a `story`, and gives the tables and the picture of its report, in plain HTML. */
  Report: Lazy<Component>;
  /** The events that only look after the real cards, and are no part of a report. */
  housekeeping: S['event']['type'][];

  /** The choices for a good short game of one person against bots. */
  quickChoices(level: BotLevel, cards: Source): unknown;
  /** Exact odds that bear on a question, from public facts and a new pack. */
  odds(seen: Seen<S>, question: S['question']): Odds[];
  /** A choice as data, for the kit to draw. Null for one that the game's screens have a control of their own for. */
  choice?(seen: Seen<S>, question: S['question']): PlainChoice | null;
  /** Whether a question leaves a player anything to decide. */
  hasHint(seen: Seen<S>, question: S['question']): boolean;
  standing(seen: Seen<S>): Standing[];
  /** False for a game whose sides cannot play a one-off as they were. */
  hasRematch?(seen: Seen<S>): boolean;
  /** The round that play has reached, from 1, in a game whose chapters have rounds. Null before the first. */
  round?(seen: Seen<S>): number | null;
  /** Adjusts the stored static data for an open game's screens, such as to lighten the teams' colours. */
  forDisplay?(staticData: S['staticData']): S['staticData'];
  tell(seen: Seen<S>, event: S['event']): Telling;
  turned(seen: Seen<S>, event: S['event']): Turned | null;
  /** The biggest moment in a line of the log that has just arrived, if it has one. */
  momentOf(seen: Seen<S>, line: Line<S>): Moment | null;
  /** Takes a `moment`, and fills the board with it. It animates only `transform` and `opacity`, which never delay a key. */
  Scene?: Lazy<Component>;
  /** The sound of a lesser event. */
  cueOf(event: S['event']): Cue | null;
  /** All that the board shows, for someone who cannot see it. */
  boardInWords(seen: Seen<S>): { heading: string; lines: string[] }[];
  asked(seen: Seen<S>, question: S['question']): Asked;
  /** For the room, while several seats are asked at once. Without it, the first question stands for all. */
  askedOfAll?(seen: Seen<S>, questions: S['question'][]): Asked;
  /** What a card has to be, if much hangs on it. The Table says that large, in place of the prompt's reason. */
  needed?(seen: Seen<S>, question: S['question']): { headline: string; stake: string } | null;
}
