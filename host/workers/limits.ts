import type { Worker } from 'node:worker_threads';

/** The most that a task may use. Work that has to be done on the host's own thread is not limited. */
export interface WorkerLimits {
  heapMegabytes: number;
  /** The part for new objects. A small one costs a little speed, and keeps a busy thread's memory down. */
  youngMegabytes?: number;
  /** A task that reports progress has this long again each time. */
  seconds: number;
}

const lookEveryMs = 250;

/**
 * Ends a worker that takes too long or too much. Its heap's own limit leaves out buffers, and gives way to
 * `--max-old-space-size`. What is measured here includes garbage, so it is allowed twice as much.
 */
export function enforceLimits(worker: Worker, { heapMegabytes, seconds }: WorkerLimits) {
  let overrun: 'memory' | 'time' | undefined;
  let hasEnded = false;
  function stop(cause: typeof overrun): void {
    if (hasEnded) return;
    overrun ??= cause;
    void worker.terminate();
  }
  async function look(): Promise<void> {
    const { used_heap_size, external_memory } = await worker.getHeapStatistics();
    if (used_heap_size + external_memory > 2 * heapMegabytes * 2 ** 20) stop('memory');
  }
  const deadline = setTimeout(() => stop('time'), seconds * 1000);
  // A worker that has ended cannot be measured, and its task hears of that by itself.
  const looking = setInterval(() => look().catch(() => undefined), lookEveryMs);
  return {
    get overrun() {
      return overrun;
    },
    progressed: () => void deadline.refresh(),
    end(): void {
      hasEnded = true;
      clearTimeout(deadline);
      clearInterval(looking);
    },
  };
}
