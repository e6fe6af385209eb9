import type { Outcome, Seat, SeatHolder, GameTypes } from '../engine/game';
import type { Rung } from '../engine/ladder';
import type { Hint } from '../engine/loop';
import type { Author } from '../engine/position';
import type { Refusal } from '../engine/refusal';
import type { BetweenGamesResults, BetweenGamesStatus } from './between-games';
import type { CampaignResults } from './campaigns';
import type { DirectionStatus } from './direction';
import type { DisplayStatus, DisplayResults } from './displays';
import type { DoorStatus } from './door';
import type { Guidance, GuideResults } from './guide';
import type { Frame, ReplayResults, ReplayInfo } from './replay';
import type { MaintenanceResults } from './maintenance';
import type { NetworkStatus, NetworkResults, Vacancy } from './network';
import type { Preferences } from './preferences';
import type { Request, RequestOf } from './requests';
import type { DailyResult, ReviewProgress, SoloResults } from './solo';

/** One journal entry, as one viewer may see it. */
export interface Line<S extends GameTypes = GameTypes> {
  /** Its place in the game's journal. */
  number: number;
  chapter: number;
  by: Author;
  /** Whether it is a real card, straw or ball that someone typed, and so may be corrected. */
  typed: boolean;
  events: S['event'][];
}

/** An open question. Its number is never used again, so an answer cannot land on another. */
export interface OpenQuestion<S extends GameTypes = GameTypes> {
  number: number;
  question: S['question'];
  /** False while a bot or the dealer is about to answer it. */
  forPerson: boolean;
}

/** How a challenge ended. One that the umpire has `helped` does not count. */
export interface Verdict {
  is: 'best' | 'met' | 'failed' | 'helped';
  words: string | null;
  best: string | null;
}

/** The bots that Quick play offers in one kind of game. `earnedIn` is the game whose win brought them on. */
export interface Opponent {
  kind: string;
  level: Rung;
  earnedIn: string | null;
}

export type Pace = RequestOf<'pace'>['pace'];

/** The part of the open game that changes with each answer, as one viewer may see it. */
export interface Snapshot<S extends GameTypes = GameTypes> {
  /** Goes up with every change, undo included. */
  revision: number;
  view: S['view'];
  /** The seats whose secrets are in the view. */
  sees: readonly Seat[];
  askings: OpenQuestion<S>[];
  outcome: Outcome | null;
  verdict: Verdict | null;
  /** What starts the same deal again. It is given only to the Console, once the game is over. */
  seed: string | null;
  hasBots: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Whether the last thing that a person did was to type a card, straw or ball. */
  canTakeBack: boolean;
  /** Given while later answers wait after a correction, and for one step more. `setAside` are those that no longer fit. */
  catchUp?: { isOn: boolean; setAside: Line<S>[] };
  /** Only once the game is over, and if it tells one. */
  epilogue?: S['epilogue'];
  /** Only once a deal of the day is over. */
  daily?: DailyResult;
  /** Only in a guided first game. */
  guidance?: Guidance;
}

export interface GameCard<S extends GameTypes = GameTypes> {
  id: string;
  name: string;
  kind: string;
  begunAt: string;
  playedAt: string;
  staticData: S['staticData'];
  view: S['view'];
  seats: SeatHolder[];
  chapter: number;
  outcome: Outcome | null;
}

/** A game that is listed but cannot be opened, with the reason. */
export type Unreadable = Pick<GameCard, 'id' | 'name' | 'kind' | 'playedAt'> & { problem: string };

export interface OpenGame<S extends GameTypes = GameTypes> {
  id: string;
  name: string;
  kind: string;
  staticData: S['staticData'];
  /** What has to be done, if it is a challenge. */
  goal: string | null;
  campaign: { id: string; name: string } | null;
}

/** A database that was found damaged at start-up, or was not found at all. */
export interface Damage {
  setAsideAs: string | null;
  backup: { file: string; takenAt: string } | null;
  /** The database itself is sound, and this is what was wrong with the log that a crash left beside it. */
  log?: 'foreign' | 'incomplete';
}

export interface HostStatus {
  /** Why the last write failed. Null once one succeeds. */
  writeFailure: string | null;
  backupFailure: string | null;
  damage: Damage | null;
}

/** `left` is in milliseconds, as of when it was sent. */
export interface ClockReading {
  left: number;
  running: boolean;
}

/** A message that replaces the last of its type, so that a page need keep only the latest. */
export type StatusMessage =
  | BetweenGamesStatus
  | DirectionStatus
  | DisplayStatus
  | DoorStatus
  /** How many of an imported file's games have been checked. */
  | { type: 'import-progress'; done: number; total: number }
  | NetworkStatus
  | ReviewProgress
  | Vacancy;

export type HostMessage =
  | StatusMessage
  /** `offered` is the ids of the games that a user may start. */
  | { type: 'hello'; build: string; role: 'console' | 'table' | 'seat'; offered: string[] }
  | { type: 'status'; status: HostStatus }
  | { type: 'clock'; clock: ClockReading | null }
  | { type: 'preferences'; preferences: Preferences }
  | { type: 'pace'; pace: Pace }
  /** For the Table. The Console has it as a reply. */
  | { type: 'hint'; asking: number; why: string }
  /** How many games of a trial have been played. */
  | { type: 'progress'; played: number }
  | { type: 'closed' }
  /** For the Console: something other than a step of play has been stored, so any list may be out of date. */
  | { type: 'stored' }
  /** The whole of the open game, with the newest lines of the log: on opening, and whenever history has changed. */
  | { type: 'game'; game: OpenGame; snapshot: Snapshot; lines: Line[] }
  /** Play has gone on by these lines. Those `turnedUp` replace earlier ones, whose cards were face down. */
  | { type: 'step'; snapshot: Snapshot; lines: Line[]; turnedUp: Line[] }
  /** A replay has begun. It stands in front of the open game until it is over. */
  | { type: 'replay'; info: ReplayInfo; frame: Frame }
  | { type: 'frame'; frame: Frame }
  | { type: 'replay-over' }
  | { type: 'reply'; id: number | null; result: unknown }
  | ({ type: 'refusal'; id: number | null } & Refusal);

/** What a correction would do. */
export interface CorrectionPreview<S extends GameTypes = GameTypes> {
  revision: number;
  /** The log from the corrected card on, as it is and as it would be. */
  before: Line<S>[];
  after: Line<S>[];
  /** The lines whose answers still wait after an earlier correction. */
  struck: Line<S>[];
  /** The lines of `before` and `struck` whose answers no longer fit, and those that wait for their question. */
  setAside: number[];
  waiting: number[];
  /** Whether any answer but the dealer's would wait. */
  isCatchingUp: boolean;
  view: S['view'];
  questions: S['question'][];
  outcome: Outcome | null;
  /** The turn or jam that play is in, and would be in. */
  chapter: { was: number; now: number };
}

interface Results
  extends
    BetweenGamesResults,
    CampaignResults,
    DisplayResults,
    GuideResults,
    ReplayResults,
    MaintenanceResults,
    NetworkResults,
    SoloResults {
  'older-log': Line[];
  recall: { question: GameTypes['question']; view: unknown };
  'preview-correction': CorrectionPreview;
  list: { games: (GameCard | Unreadable)[]; more: boolean };
  create: { id: string };
  again: { id: string };
  opponents: Opponent[];
  challenge: { id: string };
  challenges: { id: string; kind: string; name: string; about: string; best: string | null }[];
  hint: Hint;
  /** Null if it was stopped. */
  'try-out': { wins: number[]; lengths: number[]; figures: Record<string, number | number[]> } | null;
  shelf: { id: string; name: string; savedAt: string }[];
}

export type ResultOf<Type extends Request['type']> = Type extends keyof Results ? Results[Type] : null;
