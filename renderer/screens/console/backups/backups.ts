import { onUnmounted, ref } from 'vue';
import { capital, count } from '../../../../engine/words';
import type { BackupCard } from '../../../../protocol/maintenance';
import { useReply } from '../../../kit/connection/refresh';
import { useHost } from '../../../kit/connection/host';
import { useNotice } from '../../../kit/connection/notice';
import { dayAndTime } from '../../../kit/widgets/dates';

export const sizeOf = ({ bytes }: BackupCard): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

export function holdingsOf({ contents }: BackupCard): string {
  if ('problem' in contents) return contents.problem;
  const { games, campaigns, shelved } = contents;
  const parts = [
    games > 0 ? count(games, 'game') : 'no games',
    ...(campaigns > 0 ? [count(campaigns, 'campaign')] : []),
    ...(shelved > 0 ? [count(shelved, 'map, team or set of rules', 'maps, teams or sets of rules')] : []),
  ];
  return capital(parts.join(' · '));
}

export function lastPlayedIn({ contents }: BackupCard): string | null {
  const last = 'problem' in contents ? null : contents.lastPlayed;
  return last && `Last played: ${last.name}, ${dayAndTime(last.playedAt)}`;
}

export function useBackups() {
  const host = useHost();
  const notice = useNotice();
  const [backups, load] = useReply({ type: 'backups' });
  const busy = ref<'backing-up' | 'restoring' | null>(null);

  async function backUp(): Promise<void> {
    busy.value = 'backing-up';
    if (await host.tell({ type: 'back-up' })) notice.say('Everything is backed up.');
    await load();
    busy.value = null;
  }

  async function restore(takenAt: string, undoing = false): Promise<void> {
    if (busy.value) return;
    busy.value = 'restoring';
    const done = await host.ask({ type: 'restore-backup', takenAt });
    await load();
    busy.value = null;
    if (!done) return;
    if (undoing) notice.say('The restore is undone.');
    else
      notice.say(`The backup of ${dayAndTime(takenAt)} is restored.`, {
        label: 'Undo',
        run: () => restore(done.undo, true),
      });
  }

  // The offer to undo a restore ends with this page: elsewhere it could replace a game that is being played.
  onUnmounted(() => notice.current?.action && notice.clear());

  return { backups, busy, backUp, restore };
}
