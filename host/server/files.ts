import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Format, refuseSize, toFile } from '../../engine/format';
import { isRefusal, refuse } from '../../engine/refusal';
import { parcelFile } from '../../protocol/parcel';
import { settlements } from '../../protocol/transfer';
import type { Room } from '../room';
import { findFormat, shelve, takeDown } from '../shelf';
import { exportFrom, importInto } from '../transfer/in-app';
import { Cancelled } from '../workers/thread';
import { isOurs } from './guards';
import { parseJson, sendJson } from './json';

type Reply = [status: number, body: unknown];

const wrongMethod: Reply = [405, refuse('A file can only be fetched or sent.')];

/** Null if it is longer than `most`. The rest is then let by unread, so that the sender gets to hear why. */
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

async function upload(room: Room, request: IncomingMessage, format: Format, id?: string): Promise<Reply> {
  const body = await bodyOf(request, format.mostBytes);
  if (!body) return [413, refuseSize(format)];
  const parsed = parseJson(body, 'That file');
  const result = isRefusal(parsed) ? parsed : shelve(room, format, parsed.json, id);
  return [isRefusal(result) ? 422 : 200, result];
}

function download(room: Room, format: Format, id: string): Reply {
  const kept = takeDown(room, id);
  if (isRefusal(kept)) return [404, kept];
  return kept.format === format
    ? [200, toFile(format, kept.content)]
    : [404, refuse(`That is not ${format.noun}.`)];
}

/** `last` is the id to export, or the settlement of an import. */
async function moveParcel(room: Room, request: IncomingMessage, last?: string): Promise<Reply> {
  if (request.method === 'GET' && last) {
    const file = await exportFrom(room, last);
    return isRefusal(file) ? [422, file] : [200, file.bytes];
  }
  if (request.method !== 'POST') return wrongMethod;
  const settlement = settlements.find((each) => each === last);
  if (last && !settlement) return [404, refuse('An import can replace, or keep both.')];
  const body = await bodyOf(request, parcelFile.mostBytes);
  if (!body) return [413, refuseSize(parcelFile)];
  const result = await importInto(room, body, settlement);
  return [isRefusal(result) ? 422 : 200, result];
}

async function replyTo(room: Room, request: IncomingMessage, local: boolean): Promise<Reply> {
  const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  if (!local || !isOurs(request) || room.store.tokens.passFor(token)?.role !== 'console')
    return [403, refuse('Only the umpire can do that.')];
  const [name = '', id] = request.url?.split('/').slice(2) ?? [];
  if (name === parcelFile.id) return moveParcel(room, request, id);
  const format = findFormat(room, name);
  if (isRefusal(format)) return [404, format];
  if (request.method === 'GET' && id) return download(room, format, id);
  if (request.method === 'POST') return upload(room, request, format, id);
  return wrongMethod;
}

/** Campaigns and the shelf's files, at `/files/FORMAT/ID`. They are too big for the socket, and as private as it is. */
export async function serveFiles(
  room: Room,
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
