import { isRefusal, type Refusal } from '../../../engine/refusal';
import { Exhausted, Thread, type WorkerSetup } from '../../workers/thread';
import { refuse } from '../../refusals';
import type { CheckedBundle } from './checked';
import type { FileBytes } from './spool';
import type { Progress } from './unpack';

/** `seconds` is how long the check may go without progress. Its total time has no limit, since files and machines vary so much. */
const limits = { heapMegabytes: 1536, youngMegabytes: 24, seconds: 120 };

interface Check {
  /** Without this, the file is only checked, and the bundle has no games. */
  keepsGames: boolean;
  progressed?(progress: Progress): void;
  signal?: AbortSignal;
}

/**
 * Checks a file on a thread of its own with limited memory and time, so that no file can take the rest of the app with
 * it. It throws `Cancelled` if `signal` is aborted.
 */
export async function checkOnThread(
  setup: WorkerSetup,
  file: FileBytes,
  { keepsGames, progressed, signal }: Check,
): Promise<CheckedBundle | Refusal> {
  const thread = new Thread(setup);
  signal?.addEventListener('abort', () => void thread.close());
  if (signal?.aborted) await thread.close();
  try {
    return await thread.run({ task: 'unpack', file, keepsGames }, limits, progressed);
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    return refuse('checkExhausted', error.of, error.of === 'time' ? limits.seconds : limits.heapMegabytes);
  } finally {
    await thread.close();
  }
}

/** An export is read back as an import would be, so that a fault is found while the original is still at hand. */
export async function faultOfExport(setup: WorkerSetup, file: FileBytes, signal?: AbortSignal) {
  const checked = await checkOnThread(setup, file, { keepsGames: false, signal });
  return isRefusal(checked) ? refuse('exportUnreadable', checked.refused) : null;
}
