import { type Refusal, refuse } from '../../../engine/refusal';
import { Exhausted, type Thread } from '../../workers/thread';
import type { Unpacked } from './unpack';

const heapMegabytes = 1536;

/** With no progress. The whole may take any time, since neither a file's size nor a machine's speed says how long. */
const seconds = 120;

/** Checks a file on a thread that is given only so much, so that no file can take the rest of the app with it. */
export async function checkOnThread(thread: Thread, bytes: Uint8Array): Promise<Unpacked | Refusal> {
  try {
    return await thread.run({ task: 'unpack', bytes }, { heapMegabytes, seconds });
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    const cause =
      error.of === 'time'
        ? `got no further for ${seconds} seconds`
        : `needs over ${heapMegabytes / 1024} GB of memory`;
    return refuse(
      `Nothing was imported, because the check of that file ${cause}. ` +
        'It is damaged, or too big for this machine.',
    );
  }
}
