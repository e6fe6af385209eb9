import { randomUUID } from 'node:crypto';
import type { Store } from '../../../db/store';
import type { GameModule } from '../../../engine/bots';
import { Match, seedsFrom } from '../../match/match';
import type { Thread, WorkerSetup } from '../../workers/thread';
import { runInOrder, type Spread } from './in-order';

interface Report extends Record<string, number | number[]> {
  games: number;
  /** The games that reached a result. */
  finished: number;
  answers: number;
  wins: number[];
}

interface Simulation extends Spread {
  title: GameModule;
  setup: unknown;
  games: number;
  seed: string;
  /** If it is given, the games are stored in it. */
  store?: Store;
}

/**
 * Bots play whole games, on several threads. A game's seeds go by its number, and the games are taken in order
 * however they finish, so the result is the same on any number of them. `lengths` are in turns or jams.
 */
export async function simulate(
  workerSetup: WorkerSetup,
  simulation: Simulation,
): Promise<{ report: Report; lengths: number[] }> {
  const { title, setup, games, seed, store } = simulation;
  const referee = title.game.referee(setup);
  const about = randomUUID();
  const summaries: unknown[] = [];
  const lengths: number[] = [];
  const wins: number[] = [];
  let [finished, answers] = [0, 0];

  function count(ending: unknown): void {
    const outcome = referee.outcome(ending);
    if (outcome) finished += 1;
    for (const seat of referee.seats(ending).keys())
      wins[seat] = (wins[seat] ?? 0) + Number(outcome?.winners.includes(seat) ?? false);
    lengths.push(referee.chapter(ending));
  }

  const play = (thread: Thread, number: number) =>
    thread.run({
      task: 'play',
      game: title.game.id,
      about,
      setup,
      seeds: seedsFrom(`${seed}/${number}`),
      withEntries: store !== undefined,
    });

  await runInOrder(workerSetup, simulation, games, play, ({ state, entries, ...played }, number) => {
    count(state);
    summaries.push(played.summary);
    answers += played.answers;
    store?.atomically(() => {
      const match = Match.begin(store, title, {
        name: `Simulation ${seed.slice(0, 30)}, game ${number}`,
        setup,
        seeds: seedsFrom(`${seed}/${number}`),
      });
      match.commit({ position: { ...match.position, state }, entries });
      match.journal.pack();
    });
  });

  return { report: { games, finished, answers, wins, ...title.bots.figures(summaries) }, lengths };
}
