import type { IncomingMessage } from 'node:http';
import { refuseSize } from '../../engine/format';
import { isRefusal, type Refusal } from '../../engine/refusal';
import { refuse } from '../refusals';

export type Reply = [status: number, body: unknown];

interface Limit {
  noun: string;
  mostBytes: number;
}

/** Hands on each part of a file that has been posted, up to its format's limit. It gives a reply only to refuse it. */
export async function receiveParts(
  request: IncomingMessage,
  format: Limit,
  take: (part: Buffer) => Refusal | null,
): Promise<Reply | null> {
  if (request.method !== 'POST') return [405, refuse('wrongMethod')];
  try {
    if (Number(request.headers['content-length']) > format.mostBytes) return [413, refuseSize(format)];
    let length = 0;
    for await (const part of request.iterator({ destroyOnReturn: false })) {
      length += part.length;
      if (length > format.mostBytes) return [413, refuseSize(format)];
      const refusal = take(part);
      if (refusal) return replyWith(refusal);
    }
    return null;
  } finally {
    // Whatever is left is discarded, so that the sender still gets the refusal.
    setImmediate(() => request.resume());
  }
}

export const replyWith = (result: unknown): Reply => [isRefusal(result) ? 422 : 200, result];

/** Reads a whole file that has been posted, and replies with what `take` makes of it. */
export async function receive(
  request: IncomingMessage,
  format: Limit,
  take: (body: Buffer) => unknown,
): Promise<Reply> {
  const parts: Buffer[] = [];
  const refused = await receiveParts(request, format, (part) => {
    parts.push(part);
    return null;
  });
  return refused ?? replyWith(await take(Buffer.concat(parts)));
}
