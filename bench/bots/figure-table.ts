import type { GameModule } from '../../engine/bots';
import { sumOf } from '../../engine/lists';
import { playSeed, type Target } from './pairing';

export interface Figure extends Target {
  name: string;
  /** Whether it is printed as a percentage. */
  share?: boolean;
  /** Each sample has the figures that `simulate` would report of its games, and their `answers`. */
  of(samples: Record<string, Record<string, number>>): number;
}

/** Figures from games among bots. Each seed is played once in every sample. */
export interface FigureTable {
  name: string;
  /** The set-up of each sample, for a seed. */
  samples: Record<string, (seed: number) => unknown>;
  figures: Figure[];
}

export function playSamples(module: GameModule, { samples }: FigureTable, seed: number) {
  const played = Object.entries(samples).map(([name, choices]) => {
    const { answers, summary } = playSeed(module, choices(seed), seed);
    return [name, { answers, summary }];
  });
  return { samples: Object.fromEntries(played) };
}

/** `results` are what `playSamples` gave for each seed. */
export function rowsOf({ bots }: GameModule, table: FigureTable, results) {
  const samples = Object.keys(table.samples).map((name) => {
    const games = results.map(({ samples }) => samples[name]);
    const figures = bots.figures(games.map(({ summary }) => summary));
    return [name, { ...figures, answers: sumOf(games, ({ answers }) => answers) }];
  });
  return table.figures.map(({ of, ...figure }) => ({ ...figure, value: of(Object.fromEntries(samples)) }));
}
