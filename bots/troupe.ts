import type { BotLevel, Shapes } from '../engine/game';
import type { Bot } from '../engine/loop';
import type { Refusal } from '../engine/refusal';

/** The flags of `turncard simulate` that shape a game. */
export interface Trial {
  bots: BotLevel[];
  crews?: number;
  preset?: string;
}

/** A whole number that an `odds` command takes as a flag. */
export interface OddsFlag {
  about: string;
  least: number;
  most: number;
}

export interface Odds {
  name: string;
  about: string;
  flags: Record<string, OddsFlag>;
  compute(flag: (name: string) => number): { probability: number };
}

/** One game's bots and odds, and what a simulation needs to know to stage it. */
export interface Troupe<S extends Shapes = Shapes> {
  game: string;
  bots: Record<BotLevel, Bot<S>>;
  odds: Odds[];
  /** The choices for the set-up of a game among bots. */
  choices(trial: Trial): unknown | Refusal;
  /** The umpire's command that ends a game which has run too long, when it has. */
  curfew(state: S['state']): unknown | null;
  /** Figures for the report, from each game's last state. */
  figures(endings: S['state'][]): Record<string, number>;
}
