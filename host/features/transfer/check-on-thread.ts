import type { Refusal } from '../../../engine/refusal';
import { Exhausted, type Thread } from '../../workers/thread';
import { refuse } from '../../refusals';
import type { CheckedBundle } from './checked';

const heapMegabytes = 1536;

/** How long the check may go without progress. Its total time has no limit, since files and machines vary so much. */
const seconds = 120;

/** Checks a file on a thread with limited memory and time, so that no file can take the rest of the app with it. */
export async function checkOnThread(thread: Thread, bytes: Uint8Array): Promise<CheckedBundle | Refusal> {
  try {
    return await thread.run({ task: 'unpack', bytes }, { heapMegabytes, seconds });
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    return refuse('checkExhausted', error.of, error.of === 'time' ? seconds : heapMegabytes);
  }
}
