import { Thread, type WorkerSetup } from '../../workers/thread';

export interface Spread {
  workers: number;
  progress?(done: number): void;
  signal?: AbortSignal;
}

/** Runs jobs 1 to `count` on several threads. Their results are taken in order, however they finish. */
export async function runInOrder<Result>(
  workerSetup: WorkerSetup,
  { workers, progress, signal }: Spread,
  count: number,
  run: (thread: Thread, number: number) => Promise<Result>,
  take: (result: Result, number: number) => void,
): Promise<void> {
  const early = new Map<number, Result>();
  let [begun, taken] = [0, 0];

  async function work(thread: Thread): Promise<void> {
    while (begun < count) {
      const number = ++begun;
      early.set(number, await run(thread, number));
      for (let result; (result = early.get(taken + 1));) {
        early.delete(++taken);
        take(result, taken);
      }
      progress?.(taken + early.size);
    }
  }

  const threads = Array.from({ length: Math.min(workers, count) }, () => new Thread(workerSetup));
  const closeAll = () => Promise.all(threads.map((thread) => thread.close()));
  signal?.addEventListener('abort', closeAll);
  await Promise.all(threads.map(work)).finally(closeAll);
}
