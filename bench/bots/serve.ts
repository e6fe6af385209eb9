import { parentPort } from 'node:worker_threads';
import type { GameBots } from '../../engine/bots';
import type { Game } from '../../engine/game';
import { type FigureTable, playSamples, rowsOf } from './figure-table';
import { type Pairing, playPair, type Target } from './pairing';

/** Figures from whole seasons, or anything else that a seed stands for. */
export interface Study {
  name: string;
  /** How many seeds to play unless told otherwise, and what one of them is. */
  games?: number;
  unit?: string;
  play(seed: number): object;
  rows(results): ({ name: string; value: number; share?: boolean } & Target)[];
}

/** Makes a worker thread play the seeds that it is sent, and work out a table's rows from its `results`. */
export function serveBench(game: Game, bots: GameBots, entries: (Pairing | FigureTable | Study)[]): void {
  const module = { game, bots };
  parentPort.postMessage(
    entries.map(({ name, least, most, games, unit, samples, rows }) => ({
      name,
      least,
      most,
      games,
      unit,
      isTable: Boolean(samples ?? rows),
    })),
  );
  parentPort.on('message', ({ name, seed, results }) => {
    const entry = entries.find((each) => each.name === name);
    if (entry.rows) parentPort.postMessage(results ? entry.rows(results) : entry.play(seed));
    else if (results) parentPort.postMessage(rowsOf(module, entry, results));
    else parentPort.postMessage((entry.samples ? playSamples : playPair)(module, entry, seed));
  });
}
