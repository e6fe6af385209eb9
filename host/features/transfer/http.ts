import type { IncomingMessage } from 'node:http';
import { refuseSize } from '../../../engine/format';
import { isRefusal, refuse } from '../../../engine/refusal';
import { bundleFile } from '../../../protocol/bundle';
import type { ConflictChoice } from '../../../protocol/transfer';
import type { Writer } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { bodyOf, type Reply, wrongMethod } from '../../server/body';
import { exportFrom, importInto } from './in-app';

function choiceIn(last = 'merge'): ConflictChoice | null {
  const [way, query] = last.split('?');
  if (way === 'replace' || way === 'keep-both') return way;
  const keys = (side: string) => new URLSearchParams(query).get(side)?.split(',') ?? [];
  return way === 'merge' ? { here: keys('here'), file: keys('file') } : null;
}

/** `last` is the id to export, or the choice of an import. */
export async function serveBundles(
  session: Writer,
  jobThread: Thread,
  request: IncomingMessage,
  last?: string,
): Promise<Reply> {
  if (request.method === 'GET' && last) {
    const file = await exportFrom(session, jobThread, last);
    return isRefusal(file) ? [422, file] : [200, file.bytes];
  }
  if (request.method !== 'POST') return wrongMethod;
  const choice = choiceIn(last);
  if (!choice) return [404, refuse('An import can merge, replace, or keep both.')];
  const body = await bodyOf(request, bundleFile.mostBytes);
  if (!body) return [413, refuseSize(bundleFile)];
  const result = await importInto(session, jobThread, body, choice);
  return [isRefusal(result) ? 422 : 200, result];
}
