import type { maintenanceRequests } from '../../../protocol/maintenance';
import type { Handlers, TypesOf } from '../../handlers';
import { reportProblem } from '../problems/report';
import { backUpNow, restoreBackup, settleDamage, showBackups } from './backups';
import { destroyBinned, emptyBin, listBinned, restoreBinned } from '../bin/bin';

export const maintenanceHandlers: Handlers<TypesOf<typeof maintenanceRequests>> = {
  'settle-damage': (room, { restore }) => settleDamage(room, restore),
  backups: showBackups,
  'back-up': backUpNow,
  'restore-backup': (room, { takenAt }) => restoreBackup(room, takenAt),
  binned: listBinned,
  'restore-binned': restoreBinned,
  'destroy-binned': destroyBinned,
  'empty-bin': emptyBin,
  'problem-report': (room, { withGame }) => reportProblem(room, withGame),
  'page-error'(room, { text }, { pass }) {
    room.log.add(pass.role, text);
    return null;
  },
};
