import type { IncomingMessage } from 'node:http';
import { refuse } from '../refusals';

export type Reply = [status: number, body: unknown];

export const wrongMethod: Reply = [405, refuse('wrongMethod')];

/** Null if it is longer than `most`. The rest is then let by unread, so that the sender gets to hear why. */
export async function bodyOf(request: IncomingMessage, most: number): Promise<Buffer | null> {
  if (Number(request.headers['content-length']) > most) {
    request.resume();
    return null;
  }
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > most) {
      setImmediate(() => request.resume());
      return null;
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
