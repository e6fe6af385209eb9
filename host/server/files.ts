import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Format, refuseSize, toFile } from '../../engine/format';
import { isRefusal, refuse } from '../../engine/refusal';
import { draftFile } from '../../protocol/drafts';
import { bundleFile } from '../../protocol/bundle';
import { serveDrafts } from '../features/shelf/drafts';
import type { Session } from '../session/session';
import { findFormat, shelve, readFromShelf } from '../features/shelf/shelf';
import { serveBundles } from '../features/transfer/http';
import { Cancelled } from '../workers/thread';
import { bodyOf, type Reply, wrongMethod } from './body';
import { isOurs } from './guards';
import { parseJson, sendJson } from './json';

async function upload(
  room: Session,
  request: IncomingMessage,
  format: Format,
  id?: string,
  savedAt?: string,
): Promise<Reply> {
  const body = await bodyOf(request, format.mostBytes);
  if (!body) return [413, refuseSize(format)];
  const parsed = parseJson(body, 'That file');
  const result = isRefusal(parsed) ? parsed : shelve(room, format, parsed.json, id, savedAt);
  return [isRefusal(result) ? 422 : 200, result];
}

function download(room: Session, format: Format, id: string): Reply {
  const kept = readFromShelf(room, id);
  if (isRefusal(kept)) return [404, kept];
  return kept.format === format
    ? [200, toFile(format, kept.content)]
    : [404, refuse(`That is not ${format.noun}.`)];
}

async function replyTo(room: Session, request: IncomingMessage, local: boolean): Promise<Reply> {
  const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  if (!local || !isOurs(request) || room.store.tokens.passFor(token)?.role !== 'console')
    return [403, refuse('Only the umpire can do that.')];
  const [name = '', id, savedAt] = request.url?.split('/').slice(2) ?? [];
  if (name === bundleFile.id) return serveBundles(room, request, id);
  if (name === draftFile.id) return serveDrafts(room, request, id);
  const format = findFormat(room, name);
  if (isRefusal(format)) return [404, format];
  if (request.method === 'GET' && id) return download(room, format, id);
  if (request.method === 'POST') return upload(room, request, format, id, savedAt);
  return wrongMethod;
}

/** Campaigns, drafts and the shelf's files, at `/files/FORMAT/ID`. They are too big for the socket, and as private as it is. */
export async function serveFiles(
  room: Session,
  request: IncomingMessage,
  response: ServerResponse,
  local: boolean,
): Promise<void> {
  const [status, body] = await replyTo(room, request, local).catch((error: unknown): Reply => {
    if (error instanceof Cancelled) return [503, refuse('Turncard is closing.')];
    return [500, request.errored ? refuse('The file did not arrive whole.') : room.explain(error)];
  });
  sendJson(response, status, body);
}
