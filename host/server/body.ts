import type { IncomingMessage } from 'node:http';
import { refuseSize } from '../../engine/format';
import { isRefusal } from '../../engine/refusal';
import { refuse } from '../refusals';

export type Reply = [status: number, body: unknown];

/** Null if it has more than `most` bytes. The rest is then discarded, so that the sender still gets the refusal. */
async function bodyOf(request: IncomingMessage, most: number): Promise<Buffer | null> {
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

/** Reads a file that has been posted, up to its format's limit, and replies with what `take` makes of it. */
export async function receive(
  request: IncomingMessage,
  format: { noun: string; mostBytes: number },
  take: (body: Buffer) => unknown,
): Promise<Reply> {
  if (request.method !== 'POST') return [405, refuse('wrongMethod')];
  const body = await bodyOf(request, format.mostBytes);
  if (!body) return [413, refuseSize(format)];
  const result = await take(body);
  return [isRefusal(result) ? 422 : 200, result];
}
