import type { IncomingMessage } from 'node:http';
import { refuseSize } from '../../engine/format';
import { isRefusal, refuse } from '../../engine/refusal';
import { parcelFile } from '../../protocol/parcel';
import { settlements } from '../../protocol/transfer';
import type { Room } from '../room';
import { bodyOf, type Reply, wrongMethod } from '../server/body';
import { exportFrom, importInto } from './in-app';

/** `last` is the id to export, or the settlement of an import. */
export async function moveParcel(room: Room, request: IncomingMessage, last?: string): Promise<Reply> {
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
