import { statSync } from 'node:fs';
import { type Backup, occasionOf } from '../../../db/backups';
import { contentsOf, damagedBackup } from '../../../db/contents';
import { inspect } from '../../../db/inspect';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { BackupCard, MaintenanceResults } from '../../../protocol/maintenance';
import type { SessionWith } from '../../session/session';
import type { Handlers } from '../../session/handlers';
import type { BackupKeeper } from './backup-keeper';
import { refuse } from '../../refusals';

type Restorer = SessionWith<'store' | 'faults' | 'change' | 'write' | 'present' | 'dropRevoked'>;

/** The user's answer to the offer of a backup. */
function settleDamage(session: Restorer, restore: boolean): null | Refusal {
  if (!session.faults.damage) return restore ? refuse('noBackup') : null;
  const { backup } = session.faults.damage;
  if (restore && !(backup && session.store.restore(backup))) return refuse('noBackup');
  const refusal = session.write(() => session.store.settings.set('damaged', undefined));
  if (refusal) return refusal;
  session.faults.clearDamage();
  return null;
}

const glanceAt = (backups: BackupKeeper, { file, takenAt }: Backup): BackupCard['contents'] =>
  backups.foundDamaged.has(takenAt) ? damagedBackup : contentsOf(file);

/** It waits for a backup that is under way, so the list has the game that has just ended. */
const showBackups = (session: Restorer, backups: BackupKeeper): Promise<BackupCard[] | Refusal> =>
  backups.inTurn(async () =>
    session.store.backups().map((backup) => ({
      takenAt: backup.takenAt,
      occasion: occasionOf(backup),
      bytes: statSync(backup.file, { throwIfNoEntry: false })?.size ?? 0,
      contents: glanceAt(backups, backup),
    })),
  );

const backUpNow = ({ store }: Restorer, backups: BackupKeeper): Promise<null | Refusal> =>
  backups.inTurn(async () => {
    if (store.isEmpty()) return refuse('nothingToBackUp');
    const taken = await backups.backUp('request');
    if (isRefusal(taken)) return taken;
    await store.rotateBackups(taken);
    return null;
  });

function soundBackup(session: Restorer, backups: BackupKeeper, takenAt: string): Backup | Refusal {
  const backup = session.store.findBackup(takenAt);
  if (!backup) return refuse('backupGone');
  if (!('problem' in glanceAt(backups, backup)) && inspect(backup.file) !== 'sound')
    backups.foundDamaged.add(takenAt);
  const contents = glanceAt(backups, backup);
  return 'problem' in contents ? refuse('backupUnsound', contents.problem) : backup;
}

const restoreBackup = (
  session: Restorer,
  backups: BackupKeeper,
  takenAt: string,
): Promise<MaintenanceResults['restore-backup'] | Refusal> =>
  backups.inTurn(async () => {
    const backup = soundBackup(session, backups, takenAt);
    if (isRefusal(backup)) return backup;
    const present = await backups.backUp('restore');
    if (isRefusal(present)) return refuse('restoreNeedsBackup', present.refused);

    // Nothing is awaited from there to the restore, so nothing can be stored that neither file holds.
    // The game is closed first, because its clock is written as it closes.
    const refusal = session.change(() => session.present(null));
    if (refusal) return refusal;
    if (!session.store.goBackTo(backup)) {
      backups.foundDamaged.add(takenAt);
      return refuse('backupUnsound', damagedBackup.problem);
    }
    session.faults.clearDamage();
    session.dropRevoked();
    await session.store.rotateBackups(present, backup);
    return { undo: present.takenAt };
  });

export const backupHandlers = (
  session: Restorer,
  backups: BackupKeeper,
): Handlers<'settle-damage' | 'backups' | 'back-up' | 'restore-backup'> => ({
  'settle-damage': ({ restore }) => settleDamage(session, restore),
  backups: () => showBackups(session, backups),
  'back-up': () => backUpNow(session, backups),
  'restore-backup': ({ takenAt }) => restoreBackup(session, backups, takenAt),
});
