import { rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { type Backup, listBackups, type Occasion, occasionOf } from './backups';
import { sizeOf } from './inspect';

/** How many are kept. Each occasion has its own share, so a night of games pushes out no other kind of backup. */
const newestKept: Record<Occasion, number> = { start: 10, game: 5, request: 5, restore: 5 };
/** The last backup of each of this many days is kept too. */
const daysKept = 10;
/** Someone who tries one backup after another must still find the way back to where they began. */
const restoresKeptFor = 7 * 24 * 3600 * 1000;
/** The most of their disk that the backups take between them. */
const shareOfDisk = 0.02;
/** However large they are, this many of the latest days stay, and so does the oldest until it is this old. */
const [leastDays, oldestKeptFor] = [3, 90 * 24 * 3600 * 1000];

const dayOf = ({ takenAt }: Backup) => takenAt.slice(0, 10);
const timeOf = (backup?: Backup) => Date.parse(backup?.takenAt ?? '');

/** The day whose going leaves the shortest gap, so that those which stay are spread over the whole time. */
function leastMissed(days: Backup[], mayGo: (backup: Backup) => boolean): Backup | undefined {
  const gapAt = (backup: Backup) =>
    timeOf(days[days.indexOf(backup) - 1]) - timeOf(days[days.indexOf(backup) + 1]);
  const oldest = days.slice(leastDays).at(-1);
  if (oldest && mayGo(oldest) && timeOf(days[0]) - timeOf(oldest) > oldestKeptFor) return oldest;
  return days
    .slice(leastDays, -1)
    .filter(mayGo)
    .sort((a, b) => gapAt(a) - gapAt(b))[0];
}

/** Which of the backups to keep. They come newest first. */
export function backupsToKeep(
  all: (Backup & { bytes: number })[],
  needed: Backup[],
  mostBytes: number,
): Backup[] {
  const days = all
    .filter((backup, i) => !all.slice(0, i).some((newer) => dayOf(newer) === dayOf(backup)))
    .slice(0, daysKept);
  const mayGo = (backup: Backup) =>
    !needed.some(({ takenAt }) => takenAt === backup.takenAt) &&
    !(occasionOf(backup) === 'restore' && Date.now() - timeOf(backup) < restoresKeptFor);
  const seen = { start: 0, game: 0, request: 0, restore: 0 };
  let kept = all.filter((backup) => {
    const occasion = occasionOf(backup);
    return ++seen[occasion] <= newestKept[occasion] || days.includes(backup) || !mayGo(backup);
  });
  while (kept.reduce((sum, { bytes }) => sum + bytes, 0) > mostBytes) {
    const keptDays = kept.filter((backup) => days.includes(backup));
    const spare =
      kept.findLast((backup) => !days.includes(backup) && mayGo(backup)) ?? leastMissed(keptDays, mayGo);
    if (!spare) break;
    kept = kept.filter((backup) => backup !== spare);
  }
  return kept;
}

/** Clears away old backups, except those that are `needed`. One that cannot be removed waits for the next time. */
export async function rotate(folder: string, needed: Backup[]): Promise<void> {
  const all = listBackups(folder).map((backup) => ({ ...backup, bytes: sizeOf(backup.file) }));
  // Some network drives give no size.
  const { blocks, bsize } = await statfs(join(folder, 'backups')).catch(() => ({ blocks: 0, bsize: 0 }));
  const kept = backupsToKeep(all, needed, blocks * bsize * shareOfDisk || Infinity);
  await Promise.allSettled(all.filter((backup) => !kept.includes(backup)).map(({ file }) => rm(file)));
}
