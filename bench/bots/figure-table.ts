import type { GameModule } from '../../engine/bots';
import { sumOf } from '../../engine/lists';
import { playSeed, type Target } from './pairing';

export interface Figure extends Target {
  name: string;
  /** Whether it is printed as a percentage. */
  share?: boolean;
  /** How many decimal places it is printed to, if not one. */
  places?: number;
  /**
   * Each sample has the figures that `simulate` would report of its games, how many `games` and `answers` there were,
   * and `bestToWorstSeat`. `summaries` has each sample's games.
   */
  of(samples: Record<string, Record<string, number>>, summaries: Record<string, unknown[]>): number;
}

/** Figures from games among bots. Each seed is played once in every sample. */
export interface FigureTable {
  name: string;
  /** How many seeds to play unless told otherwise. */
  games?: number;
  /** The set-up of each sample, for a seed. */
  samples: Record<string, (seed: number) => unknown>;
  figures: Figure[];
}

export function playSamples(module: GameModule, { samples }: FigureTable, seed: number) {
  const played = Object.entries(samples).map(([name, choices]) => {
    const { answers, summary, outcome } = playSeed(module, choices(seed), seed);
    return [name, { answers, summary, winners: outcome.winners, seats: outcome.places.length }];
  });
  return { samples: Object.fromEntries(played) };
}

/** `results` are what `playSamples` gave for each seed. */
export function rowsOf({ bots }: GameModule, table: FigureTable, results) {
  const samples = Object.keys(table.samples).map((name) => {
    const games = results.map(({ samples }) => samples[name]);
    const figures = bots.figures(games.map(({ summary }) => summary));
    const wins = Array.from(
      { length: games[0].seats },
      (_, seat) => games.filter(({ winners }) => winners.includes(seat)).length,
    );
    return [
      name,
      {
        ...figures,
        games: games.length,
        bestToWorstSeat: Math.max(...wins) / Math.min(...wins),
        answers: sumOf(games, ({ answers }) => answers),
      },
    ];
  });
  const summaries = Object.keys(table.samples).map((name) => [
    name,
    results.map(({ samples }) => samples[name].summary),
  ]);
  return table.figures.map(({ of, ...figure }) => ({
    ...figure,
    value: of(Object.fromEntries(samples), Object.fromEntries(summaries)),
  }));
}
