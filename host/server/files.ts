import type { IncomingMessage, ServerResponse } from 'node:http';
import { refuse } from '../refusals';
import { Cancelled } from '../workers/thread';
import type { Reply } from './body';
import { bearerOf, isOurs } from './guards';
import { sendJson } from './json';
import type { Site } from './server';

/** Serves a request from the Console. `path` is the parts of its address after `/files/`. */
export type FileRoute = (request: IncomingMessage, path: string[]) => Promise<Reply>;

async function replyTo({ session, files, lan }: Site, request: IncomingMessage): Promise<Reply> {
  if (lan || !isOurs(request) || session.store.tokens.accessFor(bearerOf(request))?.role !== 'console')
    return [403, refuse('umpireOnly')];
  return files(request, request.url?.split('/').slice(2) ?? []);
}

/** Campaigns, drafts and the shelf's files, at `/files/FORMAT/ID`. They are too big for the socket, and as private as it is. */
export async function serveFiles(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [status, body] = await replyTo(site, request).catch((error: unknown): Reply => {
    if (error instanceof Cancelled) return [503, refuse('closing')];
    return [500, request.errored ? refuse('fileCutOff') : site.session.faults.explain(error)];
  });
  sendJson(response, status, body);
}
