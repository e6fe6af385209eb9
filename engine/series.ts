import type { Format } from './format';
import type { SeatHolder, GameTypes, Source } from './game';
import type { Interlude } from './interlude';
import type { Merging } from './merging';
import type { Refusal } from './refusal';
import type { Story } from './story';

/** The types that a game's campaigns plug into the contract. Both are plain JSON. */
export interface SeriesTypes {
  /** What people have decided: who takes part, and on what terms. It holds no result. */
  plan: unknown;
  /** What one finished game counts for. */
  tally: unknown;
}

/** A game's place in a campaign. */
export interface CampaignSlot {
  /** From 1. */
  season: number;
  /** Which of the season's games it is, in the series' own terms. Empty if it is no particular one. */
  slot: string;
  /** The member of the campaign in each seat. Someone who joins in mid-game is beyond its end. */
  members: number[];
}

export interface Played<Tally = unknown> extends CampaignSlot {
  game: string;
  name: string;
  /** When it was begun, which no undo or correction moves. */
  playedAt: string;
  /** Null until the game is over. */
  tally: Tally | null;
}

/** All that standings are worked out from. The games are in the order in which they were begun. */
export interface CampaignRecord<C extends SeriesTypes = SeriesTypes> {
  plan: C['plan'];
  played: Played<C['tally']>[];
}

/** A game that is to join a campaign, and the plan with any newcomers in it. */
export interface Admission<C extends SeriesTypes = SeriesTypes> {
  plan: C['plan'];
  booking: CampaignSlot;
}

/** Something that a campaign's games were played with, for the shelf of a machine that it is imported on. */
export interface BundledAsset {
  format: Format;
  content: unknown;
  /** The id of the shelf item that it was probably taken from. It decides when several have had the same content. */
  shelved?: string;
}

/** How a game is played as a campaign. Pure, like its rules. */
export interface Series<S extends GameTypes = GameTypes, C extends SeriesTypes = SeriesTypes> {
  /** Goes up when the plan changes shape. */
  planVersion: number;
  /** Goes up when a tally changes shape or meaning. Stored ones are then worked out again. */
  tallyVersion: number;
  begin(choices: unknown): C['plan'] | Refusal;
  /** Checks a plan that was stored or exported under this or an earlier version. */
  readPlan(stored: unknown, version: number): C['plan'] | Refusal;
  /** It throws if the tally is damaged. */
  readTally(stored: unknown): C['tally'];
  tally(setup: S['setup'], ending: S['state'], events: S['event'][]): C['tally'];
  amend(record: CampaignRecord<C>, amendment: unknown): C['plan'] | Refusal;
  merging: Merging<C['plan']>;
  /** The next game, from what was chosen for it. `unwatched` is for one that bots are to play through at once. */
  stage(
    record: CampaignRecord<C>,
    chosen: unknown,
    unwatched: boolean,
  ): (Admission<C> & { name: string; choices: unknown }) | Refusal;
  /** Takes a one-off game into a season, by default the latest. `members` says whose each seat was, and null is a newcomer. */
  adopt(
    record: CampaignRecord<C>,
    game: { setup: S['setup']; state: S['state']; seats: SeatHolder[] },
    members: (number | null)[],
    season?: number,
  ): Admission<C> | Refusal;
  /** Whether a game that is not in the record, as when it comes back from the bin, can have its place again. */
  hasRoomFor(record: CampaignRecord<C>, booking: CampaignSlot): boolean;
  /** Whether a booking, such as an imported one, makes sense in a plan. */
  fits(plan: C['plan'], booking: CampaignSlot): boolean;
  /** The member that this one's games count for, where members can be merged. */
  mergedInto?(plan: C['plan'], member: number): number | undefined;
  /** Who can take part, season by season. */
  rosters(plan: C['plan']): { id: number; name: string }[][];
  /** The choices that people have before their next game. None in a plain campaign, or for a member whose game is under way. */
  interludes?(record: CampaignRecord<C>): Interlude[];
  /** Null for a plain campaign. */
  story?(record: CampaignRecord<C>, season: number): Story | null;
  /**
   * What `stage` should be given for the game that comes next, with everything as usual. Null if the season is over,
   * or must wait for a game that is under way. Solo campaigns and simulations are played by it.
   */
  next?(record: CampaignRecord<C>): unknown;
  /** The members who won a finished game, and those who won a season. */
  winners?(game: Played<C['tally']>): number[];
  champions?(record: CampaignRecord<C>, season: number): number[];
  /** A campaign for one person against bots: its name, and the choices for `begin`. */
  solo?(cards: Source, seed: string): { name: string; choices: unknown };
  /** Whether a plan is one that `solo` began. */
  isSolo?(plan: C['plan']): boolean;
  /** Whether a solo campaign whose season is over has another to come, so that it is still the one under way. */
  goesOn?(record: CampaignRecord<C>): boolean;
  /** How it stands, in a line. */
  headline(record: CampaignRecord<C>): string;
  assets(plan: C['plan'], setups: S['setup'][]): BundledAsset[];
}

export const inSeason = <Tally>(played: Played<Tally>[], season: number): Played<Tally>[] =>
  played.filter((each) => each.season === season);

export const isFinished = <Tally>(each: Played<Tally>): each is Played<Tally> & { tally: Tally } =>
  each.tally !== null;
