import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { inspect } from '../../../db/inspect';

/** Checks a whole database on a thread, whose script is beside the bots' own. Failing that, it is done on this one. */
export async function isSound(file: string, workerFile: string | null): Promise<boolean> {
  if (workerFile) {
    const worker = new Worker(join(dirname(workerFile), 'checker.js'), { workerData: file });
    const [verdict] = await once(worker, 'message').catch(() => []);
    if (typeof verdict === 'boolean') return verdict;
  }
  return inspect(file) === 'sound';
}
