import { availableParallelism } from 'node:os';
import { sum } from '../../../engine/lists';
import { assertDefined, isRefusal, type Refusal } from '../../../engine/refusal';
import { Exhausted, Thread, type WorkerSetup } from '../../workers/thread';
import { refuse } from '../../refusals';
import type { FileBytes } from './spool';
import type { CheckedShare, CheckedShares, Progress } from './unpack';

/** `seconds` is how long the check may go without progress. Its total time has no limit, since files and machines vary so much. */
const limits = { heapMegabytes: 1536, youngMegabytes: 24, seconds: 120 };

/** In bytes. A bigger file's games are shared between two threads. More would take too much memory. */
const worthSharing = 16 * 2 ** 20;

interface Check {
  /** Without this, the file is only checked, and its games are not kept. */
  keepsGames: boolean;
  progressed?(progress: Progress): void;
  signal?: AbortSignal;
}

/**
 * Checks a file on threads of its own with limited memory and time, so that no file can take the rest of the app with
 * it. It throws `Cancelled` if `signal` is aborted.
 */
export async function checkOnThread(
  setup: WorkerSetup,
  file: FileBytes,
  { keepsGames, progressed, signal }: Check,
): Promise<CheckedShares | Refusal> {
  const of = file.length > worthSharing ? Math.min(2, availableParallelism()) : 1;
  const threads = Array.from({ length: of }, () => new Thread(setup, limits));
  const closeAll = () => Promise.all(threads.map((thread) => thread.close()));
  signal?.addEventListener('abort', () => void closeAll());
  if (signal?.aborted) await closeAll();
  const doneBy = threads.map(() => 0);
  let refusal: Refusal | undefined;

  async function check(thread: Thread, number: number): Promise<CheckedShare[]> {
    const share = await thread.run({ task: 'checkShare', file, number, of, keepsGames }, limits, (own) => {
      doneBy[number] = own.done;
      progressed?.({ done: Math.min(sum(doneBy), Math.max(own.total - 1, 0)), total: own.total });
    });
    if (!isRefusal(share)) return [share];
    refusal ??= share;
    await closeAll();
    return [];
  }

  try {
    const shares = (await Promise.all(threads.map(check))).flat();
    if (refusal) return refusal;
    const findings = shares.map((share) => share.findings);
    const assets = await assertDefined(threads[0], 'a thread').run({ task: 'checkTogether', findings });
    return isRefusal(assets) ? assets : { shares, gameAssets: assets };
  } catch (error) {
    if (refusal) return refusal;
    if (!(error instanceof Exhausted)) throw error;
    return refuse('checkExhausted', error.of, error.of === 'time' ? limits.seconds : limits.heapMegabytes);
  } finally {
    await closeAll();
  }
}

/** An export is read back as an import would be, so that a fault is found while the original is still at hand. */
export async function faultOfExport(setup: WorkerSetup, file: FileBytes, signal?: AbortSignal) {
  const checked = await checkOnThread(setup, file, { keepsGames: false, signal });
  return isRefusal(checked) ? refuse('exportUnreadable', checked.refused) : null;
}
