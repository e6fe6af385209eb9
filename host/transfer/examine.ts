import { type Refusal, refuse } from '../../engine/refusal';
import { Exhausted, type Thread } from '../workers/thread';
import type { Unpacked } from './unpack';

const heapMegabytes = 1536;

/** A sound file needs about 7 s for each megabyte on a slow machine. */
const secondsFor = (bytes: number) => 60 + 20 * Math.floor(bytes / 2 ** 20);

/** Checks a file on a thread that is given only so much, so that no file can take the rest of the app with it. */
export async function examine(thread: Thread, bytes: Uint8Array): Promise<Unpacked | Refusal> {
  const seconds = secondsFor(bytes.length);
  try {
    return await thread.run({ task: 'unpack', bytes }, { heapMegabytes, seconds });
  } catch (error) {
    if (!(error instanceof Exhausted)) throw error;
    const most = error.of === 'time' ? `${seconds} seconds` : `${heapMegabytes / 1024} GB of memory`;
    return refuse(
      `Nothing was imported, because that file could not be checked within ${most}. ` +
        'It is damaged, or too big for this machine.',
    );
  }
}
