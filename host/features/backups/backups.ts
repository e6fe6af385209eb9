import { statSync } from 'node:fs';
import { type Backup, occasionOf } from '../../../db/backups';
import { contentsOf, damagedBackup } from '../../../db/contents';
import { inspect } from '../../../db/inspect';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { BackupCard, MaintenanceResults } from '../../../protocol/maintenance';
import type { Session } from '../../session/session';
import { turnAwayStrays } from '../bin/strays';

const noBackup = refuse('There is no backup to restore.');

/** The user's answer to the offer of a backup. */
export function settleDamage(room: Session, restore: boolean): null | Refusal {
  if (!room.damage) return restore ? noBackup : null;
  const { backup } = room.damage;
  if (restore && !(backup && room.store.restore(backup))) return noBackup;
  const refusal = room.write(() => room.store.settings.set('damaged', undefined));
  if (refusal) return refusal;
  room.damage = null;
  room.sendStatus();
  return null;
}

const glanceAt = ({ backups }: Session, { file, takenAt }: Backup): BackupCard['contents'] =>
  backups.foundDamaged.has(takenAt) ? damagedBackup : contentsOf(file);

/** It waits for a backup that is under way, so the list has the game that has just ended. */
export const showBackups = (room: Session): Promise<BackupCard[] | Refusal> =>
  room.backups.inTurn(async () =>
    room.store.backups().map((backup) => ({
      takenAt: backup.takenAt,
      occasion: occasionOf(backup),
      bytes: statSync(backup.file, { throwIfNoEntry: false })?.size ?? 0,
      contents: glanceAt(room, backup),
    })),
  );

export const backUpNow = ({ backups, store }: Session): Promise<null | Refusal> =>
  backups.inTurn(async () => {
    if (store.isEmpty()) return refuse('There is nothing to back up yet.');
    const taken = await backups.backUp('request');
    if (isRefusal(taken)) return taken;
    await store.rotateBackups(taken);
    return null;
  });

const cannotRestore = ({ problem }: { problem: string }) =>
  refuse(`That backup cannot be restored. ${problem}`);

function soundBackup(room: Session, takenAt: string): Backup | Refusal {
  const backup = room.store.findBackup(takenAt);
  if (!backup) return refuse('That backup is no longer there.');
  if (!('problem' in glanceAt(room, backup)) && inspect(backup.file) !== 'sound')
    room.backups.foundDamaged.add(takenAt);
  const contents = glanceAt(room, backup);
  return 'problem' in contents ? cannotRestore(contents) : backup;
}

export const restoreBackup = (
  room: Session,
  takenAt: string,
): Promise<MaintenanceResults['restore-backup'] | Refusal> =>
  room.backups.inTurn(async () => {
    const backup = soundBackup(room, takenAt);
    if (isRefusal(backup)) return backup;
    const present = await room.backups.backUp('restore');
    if (isRefusal(present)) return refuse(`${present.refused} Without one, nothing is restored.`);

    // Nothing is awaited from there to the restore, so nothing can be stored that neither file holds.
    // The game is closed first, because its clock is written as it closes.
    const refusal = room.change(() => room.present(null));
    if (refusal) return refusal;
    if (!room.store.goBackTo(backup)) {
      room.backups.foundDamaged.add(takenAt);
      return cannotRestore(damagedBackup);
    }
    room.damage = null;
    room.sendStatus();
    turnAwayStrays(room);
    await room.store.rotateBackups(present, backup);
    return { undo: present.takenAt };
  });
