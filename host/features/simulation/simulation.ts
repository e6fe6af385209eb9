import { randomUUID } from 'node:crypto';
import type { Store } from '../../../db/store';
import type { GameModule } from '../../../engine/bots';
import { Match, seedsFrom } from '../../match/match';
import type { TaskResult } from '../../workers/tasks';
import { Thread, type WorkerSetup } from '../../workers/thread';

interface Report extends Record<string, number | number[]> {
  games: number;
  /** The games that reached a result. */
  finished: number;
  answers: number;
  wins: number[];
}

interface Simulation {
  title: GameModule;
  setup: unknown;
  games: number;
  seed: string;
  workers: number;
  /** If it is given, the games are stored in it. */
  store?: Store;
  progress?(played: number): void;
  signal?: AbortSignal;
}

/**
 * Bots play whole games, on several threads. A game's seeds go by its number, and the games are taken in order
 * however they finish, so the result is the same on any number of them. `lengths` are in turns or jams.
 */
export async function simulate(
  workerSetup: WorkerSetup,
  simulation: Simulation,
): Promise<{ report: Report; lengths: number[] }> {
  const { title, setup, games, seed, store, signal } = simulation;
  const referee = title.game.referee(setup);
  const about = randomUUID();
  const early = new Map<number, TaskResult<'play'>>();
  const summaries: unknown[] = [];
  const lengths: number[] = [];
  const wins: number[] = [];
  let [begun, finished, answers] = [0, 0, 0];

  function count(ending: unknown): void {
    const outcome = referee.outcome(ending);
    if (outcome) finished += 1;
    for (const seat of referee.seats(ending).keys())
      wins[seat] = (wins[seat] ?? 0) + Number(outcome?.winners.includes(seat) ?? false);
    lengths.push(referee.chapter(ending));
  }

  function takeInOrder(): void {
    for (let played; (played = early.get(lengths.length + 1));) {
      const { state, entries } = played;
      count(state);
      summaries.push(played.summary);
      const number = lengths.length;
      answers += played.answers;
      early.delete(number);
      store?.atomically(() => {
        const match = Match.begin(store, title, {
          name: `Simulation ${seed.slice(0, 30)}, game ${number}`,
          setup,
          seeds: seedsFrom(`${seed}/${number}`),
        });
        match.commit({ position: { ...match.position, state }, entries });
      });
    }
    simulation.progress?.(lengths.length + early.size);
  }

  async function work(thread: Thread): Promise<void> {
    while (begun < games) {
      const number = ++begun;
      const seeds = seedsFrom(`${seed}/${number}`);
      early.set(
        number,
        await thread.run({
          task: 'play',
          game: title.game.id,
          about,
          setup,
          seeds,
          withEntries: store !== undefined,
        }),
      );
      takeInOrder();
    }
  }

  const threads = Array.from({ length: Math.min(simulation.workers, games) }, () => new Thread(workerSetup));
  const closeAll = () => Promise.all(threads.map((thread) => thread.close()));
  signal?.addEventListener('abort', closeAll);
  await Promise.all(threads.map(work)).finally(closeAll);

  return { report: { games, finished, answers, wins, ...title.bots.figures(summaries) }, lengths };
}
