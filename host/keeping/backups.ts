import { type Refusal, refuse } from '../../engine/refusal';
import type { Room } from '../room';

const noBackup = refuse('There is no backup to restore.');

/** The user's answer to the offer of a backup. */
export function settleDamage(room: Room, restore: boolean): null | Refusal {
  if (!room.damage) return restore ? noBackup : null;
  const { backup } = room.damage;
  if (restore && !(backup && room.store.restore(backup))) return noBackup;
  const refusal = room.change(() => {
    room.store.settings.set('damaged', undefined);
    return null;
  });
  if (refusal) return refusal;
  room.damage = null;
  room.sendStatus();
  return null;
}
