import { isRefusal, type Refusal, sure } from '../../engine/refusal';
import type { Arrival, Settlement } from '../../protocol/transfer';
import type { Room } from '../room';
import { landingOf } from './landing';
import { gather } from './pack';

export async function exportFrom(room: Room, id: string): Promise<{ bytes: Uint8Array } | Refusal> {
  const parcel = gather(room.store, id);
  return isRefusal(parcel) ? parcel : room.errands.run({ task: 'pack', parcel });
}

export async function importInto(
  room: Room,
  bytes: Uint8Array,
  settlement?: Settlement,
): Promise<Arrival | Refusal> {
  const file = await room.errands.run({ task: 'unpack', bytes });
  if (isRefusal(file)) return file;
  const landing = landingOf(room.store, file, settlement);
  if ('result' in landing) return landing;

  // A game stores its clock as it is closed, which must not land on the game that takes its id.
  const displaced = room.match && landing.displaces.includes(room.match.id) ? room.match : null;
  const stillOpen = displaced && room.change(() => room.present(null));
  if (stillOpen) return stillOpen;
  let arrival: Arrival | undefined;
  const refusal = room.change(() => {
    arrival = landing.carryOut();
    return null;
  });
  if (refusal && displaced) room.change(() => room.present(displaced));
  return refusal ?? sure(arrival, 'an import');
}
