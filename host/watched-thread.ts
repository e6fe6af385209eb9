import type { ResultOf, Task } from './workers/tasks';
import { Thread, type Workshop } from './workers/thread';

/** A thread that is replaced when a task overruns, so that one which never returns holds up no other. */
export class WatchedThread {
  private thread: Thread;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workshop: Workshop,
    private readonly mostMs: number,
  ) {
    this.thread = new Thread(workshop);
  }

  run<Kind extends Task['task']>(task: Task<Kind> & { task: Kind }): Promise<ResultOf<Kind>> {
    const result = this.queue.then(() => this.inTime(task.task, this.thread.run<Kind>(task)));
    this.queue = result.catch(() => undefined);
    return result;
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private inTime<Result>(name: string, work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`The task "${name}" had not ended after ${this.mostMs} ms`));
        void this.thread.close();
        this.thread = new Thread(this.workshop);
      }, this.mostMs);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
