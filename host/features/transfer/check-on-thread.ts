import type { Refusal } from '../../../engine/refusal';
import { Exhausted, Thread, type WorkerSetup } from '../../workers/thread';
import { refuse } from '../../refusals';
import type { CheckedBundle } from './checked';
import type { Progress } from './unpack';

const heapMegabytes = 1536;

/** How long the check may go without progress. Its total time has no limit, since files and machines vary so much. */
const seconds = 120;

/**
 * Checks a file on a thread of its own with limited memory and time, so that no file can take the rest of the app with
 * it. The bytes are handed over to that thread. It throws `Cancelled` if `signal` is aborted.
 */
export async function checkOnThread(
  setup: WorkerSetup,
  bytes: Uint8Array,
  progressed: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<CheckedBundle | Refusal> {
  const thread = new Thread(setup);
  signal?.addEventListener('abort', () => void thread.close());
  if (signal?.aborted) await thread.close();
  try {
    return await thread.run({ task: 'unpack', bytes }, { heapMegabytes, seconds }, progressed);
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    return refuse('checkExhausted', error.of, error.of === 'time' ? seconds : heapMegabytes);
  } finally {
    await thread.close();
  }
}
