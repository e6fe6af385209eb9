import type { IncomingMessage } from 'node:http';
import { toFile } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import { receive, type Reply } from '../../server/body';
import { parseJson } from '../../server/json';
import type { Writer } from '../../session/session';
import { refuse } from '../../refusals';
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
      : [404, refuse('otherFormat', format.noun)];
  }
  return receive(request, format, (body) => {
    const parsed = parseJson(body, 'That file');
    return isRefusal(parsed) ? parsed : shelve(session, format, parsed.json, id, savedAt);
  });
}
