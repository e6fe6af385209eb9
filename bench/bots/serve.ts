import { parentPort } from 'node:worker_threads';
import type { GameBots } from '../../engine/bots';
import type { Game } from '../../engine/game';
import { type FigureTable, playSamples, rowsOf } from './figure-table';
import { type Pairing, playPair } from './pairing';

/** Makes a worker thread play the seeds that it is sent, and work out a table's rows from its `results`. */
export function serveBench(game: Game, bots: GameBots, entries: (Pairing | FigureTable)[]): void {
  const module = { game, bots };
  parentPort.postMessage(
    entries.map(({ name, least, most, games, samples }) => ({
      name,
      least,
      most,
      games,
      isTable: Boolean(samples),
    })),
  );
  parentPort.on('message', ({ name, seed, results }) => {
    const entry = entries.find((each) => each.name === name);
    if (results) parentPort.postMessage(rowsOf(module, entry, results));
    else parentPort.postMessage((entry.samples ? playSamples : playPair)(module, entry, seed));
  });
}
