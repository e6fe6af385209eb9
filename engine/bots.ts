import type { Daily } from './daily';
import type { BotLevel, Game, GameTypes } from './game';
import type { Bot, Hint, BotView } from './loop';
import type { Entry } from './position';
import type { Random } from './random';
import type { Refusal } from './refusal';
import type { Reviewer } from './review';

/** What `turncard simulate` was asked for. `flags` are the game's own, by name, as typed. */
export interface SimulationRequest {
  bots: BotLevel[];
  flags: Partial<Record<string, string>>;
}

interface Range {
  least: number;
  most: number;
}

/** A flag of an `odds` command: one whole number, or several with commas between, each with its name. */
export interface OddsFlag {
  about: string;
  numbers: Record<string, Range>;
}

/** A subcommand of `turncard odds`. */
export interface OddsCommand {
  name: string;
  about: string;
  flags: Record<string, OddsFlag>;
  /** `flag` gives a flag's number, or the one at an index. */
  compute(flag: (name: string, index?: number) => number): { json: object; words: string };
}

export const wholeNumberFlag = (about: string, least: number, most: number): OddsFlag => ({
  about,
  numbers: { n: { least, most } },
});

/** How `turncard team check` reads a game's team sheets. */
export interface TeamSheets {
  /** The first is the default. */
  leagues: readonly string[];
  mostBytes: number;
  check(
    sheet: Uint8Array,
    flags: { league: string; encoding?: string; team?: string },
  ): Promise<{ json: object; words: string[] } | Refusal>;
}

/** A question that was answered, the state in which it was asked, and all that followed before the next. */
export interface PlayedStep<S extends GameTypes = GameTypes> {
  state: S['state'];
  question: S['question'];
  entries: Entry<S['event']>[];
}

/** A whole game among bots. */
export interface PlayedGame<S extends GameTypes = GameTypes> {
  staticData: S['staticData'];
  steps: PlayedStep<S>[];
  ending: S['state'];
}

/** One game's bots and odds, and what a simulation needs to know to stage it. */
export interface GameBots<S extends GameTypes = GameTypes, Summary = unknown> {
  levels: Record<BotLevel, Bot<S>>;
  /** For a person's question. Null where there is nothing to decide. In a challenge, it serves that challenge's goal. */
  hint(seen: BotView<S>, random: Random, challenge?: string): Hint | null;
  odds: OddsCommand[];
  teamSheets?: TeamSheets;
  /** Its own flags for a simulation, each with its help. */
  flags: Record<string, string>;
  /** The choices for the set-up of a game among bots. */
  choices(request: SimulationRequest): unknown | Refusal;
  /** The choices for `begin` of a campaign among bots. Its members' ids are their seats, from 0. */
  campaignChoices?(request: SimulationRequest, seed: string): unknown | Refusal;
  /** The umpire's command that ends a simulated game which has run too long. Null until then. */
  forceEnd(state: S['state']): unknown | null;
  /** What `figures` needs of one game. A simulation keeps only this, to save memory. */
  summary?(game: PlayedGame<S>): Summary;
  /** Figures for the report, from each game's summary. */
  figures(summaries: Summary[]): Record<string, number>;
}

/** What a game's `game.ts` gives the host: its rules and its bots. */
export interface GameModule {
  game: Game;
  bots: GameBots;
  daily?: Daily;
  reviewer?: Reviewer;
  /** Users are offered it only when they ask, with `--example`. */
  hidden?: boolean;
}
