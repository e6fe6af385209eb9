import { createHash } from 'node:crypto';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Arrival, Settlement } from '../../../protocol/transfer';
import { openGame } from '../library';
import type { Session } from '../../session/session';
import { examine } from './examine';
import { landingOf } from './landing';
import { gather } from './pack';
import type { Unpacked } from './unpack';

/** A file that clashes is sent again with the user's answer, and a big one is too slow to check twice. */
const awaitingAnswer = new WeakMap<Session, { digest: string; file: Unpacked }>();
const answerWait = 10 * 60_000;

function keepChecked(room: Session, digest: string, file: Unpacked): void {
  awaitingAnswer.set(room, { digest, file });
  setTimeout(() => awaitingAnswer.delete(room), answerWait).unref();
}

export async function exportFrom(room: Session, id: string): Promise<{ bytes: Uint8Array } | Refusal> {
  const parcel = gather(room.store, room.options.catalogue, id);
  return isRefusal(parcel) ? parcel : room.errands.run({ task: 'pack', parcel });
}

export async function importInto(
  room: Session,
  bytes: Uint8Array,
  settlement: Settlement,
): Promise<Arrival | Refusal> {
  const digest = createHash('sha256').update(bytes).digest('hex');
  const checked = awaitingAnswer.get(room);
  awaitingAnswer.delete(room);
  const file = checked?.digest === digest ? checked.file : await examine(room.errands, bytes);
  if (isRefusal(file)) return file;
  const landing = landingOf(room.store, room.options.catalogue, file, settlement);
  if (isRefusal(landing)) return landing;
  if ('conflicts' in landing) {
    keepChecked(room, digest, file);
    return landing;
  }

  // A game stores its clock as it is closed, which must not land on the game that takes its id.
  const displaced = room.match && landing.touches.includes(room.match.id) ? room.match : null;
  const stillOpen = displaced && room.change(() => room.present(null));
  if (stillOpen) return stillOpen;
  const refusal = room.change(() => {
    landing.carryOut();
    // The open game shows its campaign's name.
    return room.match ? 'rewritten' : null;
  });
  if (displaced && (refusal || settlement !== 'replace')) openGame(room, displaced.id);
  return refusal ?? landing.landed;
}
