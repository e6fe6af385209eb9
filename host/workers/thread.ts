import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { codeOf } from '../../db/problems';
import type { Catalogue } from '../catalogue';
import type { Progress } from '../features/transfer/unpack';
import { enforceLimits, type WorkerLimits } from './limits';
import { taskRunner, type TaskResult, type Task } from './tasks';

export type WorkerMessage = Reply | { progress: Progress };
type Reply = 'ready' | { result: unknown } | { error: unknown };
type Progressed = (progress: Progress) => void;

/** The build puts every chunk of the host in one folder. */
export const builtWorker = join(import.meta.dirname, 'worker.js');

export interface WorkerSetup {
  catalogue: Catalogue;
  /** The script that worker threads run. With null, the work is done on the host's own thread. */
  workerFile: string | null;
}

/** A task whose thread was closed under it. */
export class Cancelled extends Error {}

/** A task that was stopped at one of its limits. */
export class Exhausted extends Error {
  constructor(readonly of: 'memory' | 'time') {
    super(`A task ran out of ${of}`);
  }
}

/** It rejects if the worker ends first, however that happens. */
function nextMessage(worker: Worker, progressed?: Progressed): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const exited = (code: number) => reject(new Error(`A worker ended with code ${code}`));
    function heard(message: WorkerMessage): void {
      if (message !== 'ready' && 'progress' in message) return progressed?.(message.progress);
      worker.off('error', reject).off('exit', exited).off('message', heard);
      resolve(message);
    }
    worker.once('error', reject).once('exit', exited).on('message', heard);
  });
}

/** One thread, started when it is first needed, that does its tasks in turn. */
export class Thread {
  private worker: Promise<Worker | null> | undefined;
  private heapMegabytes: number | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private onOwnThread: ReturnType<typeof taskRunner> | undefined;
  private readonly closing = new AbortController();

  /** `limits` are for each task that is given none of its own. */
  constructor(
    private readonly setup: WorkerSetup,
    private readonly limits?: WorkerLimits,
  ) {}

  run<Kind extends Task['task']>(
    task: Task<Kind> & { task: Kind },
    limits?: WorkerLimits,
    progressed?: Progressed,
  ): Promise<TaskResult<Kind>>;
  run(task: Task, limits = this.limits, progressed?: Progressed): Promise<unknown> {
    const result = this.queue.then(() => this.perform(task, limits, progressed));
    this.queue = result.catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await (await this.worker)?.terminate();
  }

  private async perform(task: Task, limits?: WorkerLimits, progressed?: Progressed): Promise<unknown> {
    const { signal } = this.closing;
    // A worker's heap is fixed as it starts.
    if (this.heapMegabytes !== limits?.heapMegabytes) await (await this.worker)?.terminate();
    this.heapMegabytes = limits?.heapMegabytes;
    const worker = signal.aborted ? null : await (this.worker ??= this.start(limits));
    if (!worker) await setImmediate();
    if (signal.aborted) throw new Cancelled();
    if (!worker) return (this.onOwnThread ??= taskRunner(this.setup.catalogue)).perform(task);

    worker.postMessage(task);
    const watch = limits && enforceLimits(worker, limits);
    const message = await nextMessage(worker, (progress) => {
      watch?.progressed();
      progressed?.(progress);
    })
      .catch((error: unknown) => {
        if (signal.aborted) throw new Cancelled();
        if (watch?.overrun) throw new Exhausted(watch.overrun);
        throw limits && codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new Exhausted('memory') : error;
      })
      .finally(() => watch?.end());
    if (message === 'ready') return undefined;
    if ('error' in message) throw message.error;
    return message.result;
  }

  /** Where no thread can be started, a game must still go on. */
  private async start(limits?: WorkerLimits): Promise<Worker | null> {
    if (!this.setup.workerFile) return null;
    try {
      const worker = new Worker(this.setup.workerFile, {
        resourceLimits: {
          maxOldGenerationSizeMb: limits?.heapMegabytes,
          maxYoungGenerationSizeMb: limits?.youngMegabytes,
        },
      });
      await nextMessage(worker);
      // If it dies, perhaps for want of memory, the next task gets a new one.
      const own = this.worker;
      const forget = () => this.worker === own && (this.worker = undefined);
      worker.on('error', forget).on('exit', forget);
      return worker;
    } catch (error) {
      console.error('Bots will think on the main thread, because no worker could be started.', error);
      return null;
    }
  }
}
