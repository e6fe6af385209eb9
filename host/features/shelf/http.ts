import type { IncomingMessage } from 'node:http';
import { refuseSize, toFile } from '../../../engine/format';
import { isRefusal, refuse } from '../../../engine/refusal';
import { bodyOf, type Reply, wrongMethod } from '../../server/body';
import { parseJson } from '../../server/json';
import type { Writer } from '../../session/session';
import { findFormat, shelve, readFromShelf } from './shelf';

/** `/files/FORMAT/ID` gives a file from the shelf, or takes one. */
export async function serveShelf(
  session: Writer,
  request: IncomingMessage,
  name: string,
  id?: string,
  savedAt?: string,
): Promise<Reply> {
  const format = findFormat(session, name);
  if (isRefusal(format)) return [404, format];
  if (request.method === 'GET' && id) {
    const kept = readFromShelf(session, id);
    if (isRefusal(kept)) return [404, kept];
    return kept.format === format
      ? [200, toFile(format, kept.content)]
      : [404, refuse(`That is not ${format.noun}.`)];
  }
  if (request.method !== 'POST') return wrongMethod;
  const body = await bodyOf(request, format.mostBytes);
  if (!body) return [413, refuseSize(format)];
  const parsed = parseJson(body, 'That file');
  const result = isRefusal(parsed) ? parsed : shelve(session, format, parsed.json, id, savedAt);
  return [isRefusal(result) ? 422 : 200, result];
}
