import type { BotLevel, Shapes } from '../engine/game';
import type { Bot, Hint, Sight } from '../engine/loop';
import type { Random } from '../engine/random';
import type { Refusal } from '../engine/refusal';

/** What `turncard simulate` was asked for. `flags` are the game's own, by name, as typed. */
export interface Trial {
  bots: BotLevel[];
  flags: Partial<Record<string, string>>;
}

export interface Range {
  least: number;
  most: number;
}

/** A flag of an `odds` command: one whole number, or several with commas between, each with its name. */
export interface OddsFlag {
  about: string;
  numbers: Record<string, Range>;
}

export interface Odds {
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

/** One game's bots and odds, and what a simulation needs to know to stage it. */
export interface Troupe<S extends Shapes = Shapes, Gist = unknown> {
  game: string;
  bots: Record<BotLevel, Bot<S>>;
  /** For a person's question. Null where there is nothing to decide. In a challenge, it serves that challenge's goal. */
  hint(seen: Sight<S>, random: Random, challenge?: string): Hint | null;
  odds: Odds[];
  teamSheets?: TeamSheets;
  /** Its own flags for a simulation, each with its help. */
  flags: Record<string, string>;
  /** The choices for the set-up of a game among bots. */
  choices(trial: Trial): unknown | Refusal;
  /** The umpire's command that ends a game which has run too long, when it has. */
  curfew(state: S['state']): unknown | null;
  /** The little that `figures` needs of a game's last state. A simulation keeps nothing else of it. */
  gist?(ending: S['state']): Gist;
  /** Figures for the report, from each game's gist. */
  figures(gists: Gist[]): Record<string, number>;
}
