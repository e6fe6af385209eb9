import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type Database from 'better-sqlite3';
import { type Backup, backUp, listBackups, newestSoundBackup, type Occasion, quarantine } from './backups';
import { rotate } from './backup-rotation';
import { Bests } from './bests';
import { Bin } from './bin';
import { Campaigns } from './campaigns';
import { catchFileUp, keepFileCurrent } from './checkpoints';
import { Clocks } from './clocks';
import { Drafts } from './drafts';
import { Games } from './games';
import { faultsOfFile } from './inspect';
import { Journal } from './journal';
import { quarantineLeftovers } from './leftovers';
import { lockFolder } from './lock';
import { closeUnchanged, isWorthShrinking, lookBeforeOpening, noteChecked, openForWriting } from './opening';
import { causeOf, explained, StorageError } from './problems';
import { replaceGames, restoreGames } from './restore';
import { migrate, schemaVersion, versionOf } from './schema';
import { Settings } from './settings';
import { Shelf } from './shelf';
import { snapshotOf } from './snapshot';
import { Tokens } from './tokens';
import { Transfer } from './transfer';
import { Versions } from './versions';

export const databaseIn = (folder: string): string => join(folder, 'turncard.db');

/** For housekeeping, which a full or locked disk only puts off. */
function ifWritable(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!causeOf(error)) throw error;
  }
}

/** The one SQLite file of a data folder. */
export class Store {
  /** Why the last backup could not be made. Null once one has been. */
  backupFailure: string | null = null;
  /** Whether the backup of this start is still to be made. */
  private owesBackup = false;
  /** True while the file has yet to pass a check that was put off. */
  isUnchecked = false;
  private finishFile: (() => void) | undefined;
  /** Whether `read` has found a crash's log whose last commits are lost. */
  private isLogIncomplete = false;

  private constructor(
    private readonly db: Database.Database,
    private readonly unlock?: () => void,
    readonly games = new Games(db),
    readonly campaigns = new Campaigns(db),
    readonly transfer = new Transfer(db),
    readonly clocks = new Clocks(db),
    readonly settings = new Settings(db),
    readonly shelf = new Shelf(db),
    readonly bests = new Bests(db),
    readonly tokens = new Tokens(db),
    readonly bin = new Bin(db),
    readonly versions = new Versions(db),
    readonly drafts = new Drafts(db),
  ) {}

  /**
   * Claims the folder, backs the file up and brings it up to date. A damaged file is quarantined. In a hurry, it
   * may leave a big file `isUnchecked`, and the caller must then see to the check and the backup.
   */
  static async open(folder: string, { inHurry = false } = {}): Promise<Store> {
    let unlock: (() => void) | undefined;
    let store: Store | undefined;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      unlock = lockFolder(folder);
      const file = databaseIn(folder);
      const leftover = quarantineLeftovers(file);
      const found = lookBeforeOpening(file, inHurry);
      const isLost = found === 'damaged' || found === 'missing';
      const backup = isLost ? newestSoundBackup(folder) : null;
      const quarantinedIn = found === 'damaged' ? quarantine(file, folder) : null;
      store = new Store(openForWriting(file), unlock);
      if (found === 'unchecked') store.isUnchecked = store.owesBackup = true;
      else store.passCheck();
      if (found === 'sound') await store.backUpAtStart();
      const { db, settings } = store;
      store.atomically(() => {
        migrate(db);
        // A file that is gone or cut to nothing is as lost as a damaged one, if a backup shows that it held games.
        if (quarantinedIn || backup) settings.set('damaged', { setAsideAs: quarantinedIn, backup });
        else if (leftover && !settings.all().damaged?.backup)
          settings.set('damaged', { ...leftover, backup });
      });
      if (found === 'sound') store.tidy();
      return store;
    } catch (error) {
      if (store) store.close();
      else unlock?.();
      throw explained(error, folder);
    }
  }

  /** Opens a folder for reading only, even while a host has it. Null if nothing is stored there yet. */
  static read(folder: string): Store | null {
    try {
      const file = databaseIn(folder);
      const { found, log } = snapshotOf(file);
      if (found === 'missing' && listBackups(folder).length === 0) return null;
      if (typeof found === 'string')
        throw new StorageError(`${file} is ${found}. Start Turncard to be offered a backup.`);
      const store = new Store(found);
      store.isLogIncomplete = log === 'incomplete';
      return store;
    } catch (error) {
      throw explained(error, folder);
    }
  }

  get folder(): string {
    return dirname(this.db.name);
  }

  /** Call this once the file has been found sound. Until then, commits stay in the log. */
  passCheck(): void {
    this.isUnchecked = false;
    this.finishFile = keepFileCurrent(this.db);
    noteChecked(this.db.name);
  }

  /** Why no game may be migrated just now. Null if there is a backup to go back to. */
  get whyNoBackup(): string | null {
    return this.backupFailure ?? (this.owesBackup ? 'one is being made, so try again in a moment' : null);
  }

  journal(game: string): Journal {
    return new Journal(this.db, game);
  }

  /** A game is in the bin if its campaign is. */
  isBinned(game: string): boolean {
    return Boolean(this.games.find(game)?.binnedAt ?? this.campaigns.of(game)?.binnedAt);
  }

  atomically<T>(work: () => T): T {
    if (this.finishFile) catchFileUp(this.db);
    return this.db.transaction(work)();
  }

  /** Packs these games' journals. That needs a backup to go back to, and one that cannot be written just now is as safe unpacked. */
  packJournals(ids: string[]): void {
    if (this.whyNoBackup) return;
    ifWritable(() => ids.forEach((id) => this.atomically(() => this.journal(id).pack())));
  }

  /** Packs every long journal but the open game's, and gives the space back if most of the file is then free. */
  private tidy(): void {
    const query = 'SELECT DISTINCT game_id FROM entries WHERE game_id IS NOT ?';
    this.packJournals(
      this.db
        .prepare<[unknown], string>(query)
        .pluck()
        .all(this.settings.all().openGame ?? null),
    );
    if (!this.whyNoBackup && isWorthShrinking(this.db)) ifWritable(() => this.db.exec('VACUUM'));
  }

  isEmpty(): boolean {
    return ['games', 'campaigns', 'shelf', 'bests'].every(
      (table) => this.db.prepare(`SELECT 1 FROM ${table}`).get() === undefined,
    );
  }

  /** Newest first. */
  backups(): Backup[] {
    return listBackups(this.folder);
  }

  /** A backup is known by its date, because the folder may have been moved. */
  findBackup(takenAt: string): Backup | undefined {
    return this.backups().find((each) => each.takenAt === takenAt);
  }

  /** The caller must see that only one backup is under way at a time. */
  async backUp(occasion: Occasion): Promise<Backup> {
    try {
      const taken = await backUp(this.db, this.folder, occasion);
      this.backupFailure = null;
      this.owesBackup = false;
      return taken;
    } catch (error) {
      this.backupFailure = causeOf(error) ?? this.backupFailure;
      throw error;
    }
  }

  /** Deletes old backups. Name the one just taken as `needed`: if the clock was put back, it does not look the newest. */
  async rotateBackups(...needed: Backup[]): Promise<void> {
    const onOffer = this.settings.all().damaged?.backup;
    await rotate(this.folder, onOffer ? [...needed, onOffer] : needed);
  }

  /** Adds what a backup holds, and overwrites nothing. False if the backup has gone. */
  restore({ takenAt }: Backup): boolean {
    const backup = this.findBackup(takenAt);
    if (backup) restoreGames(this.db, backup.file);
    return backup !== undefined;
  }

  /** Puts what a backup holds in the place of what is stored, all or nothing. False if its rows do not fit together. */
  goBackTo({ file }: Backup): boolean {
    return replaceGames(this.db, file);
  }

  faults(): string[] {
    const orphans = this.db.prepare('PRAGMA foreign_key_check').all().length;
    return [
      ...faultsOfFile(this.db, true),
      ...(orphans > 0 ? [`${orphans} rows belong to no game`] : []),
      ...(this.isLogIncomplete
        ? ['The log of a crash is cut short or spoilt, so its last answers may be missing.']
        : []),
    ];
  }

  close(): void {
    if (!this.db.open) return;
    try {
      this.finishFile?.();
      if (this.isUnchecked) closeUnchanged(this.db);
    } finally {
      this.db.close();
      this.unlock?.();
    }
  }

  /** Play can go on without a backup, but a migration cannot. An empty file would only push out a good backup. */
  private async backUpAtStart(): Promise<void> {
    const current = versionOf(this.db) === schemaVersion;
    if (current && this.isEmpty()) return;
    try {
      await this.rotateBackups(await this.backUp('start'));
    } catch (error) {
      if (!current || !this.backupFailure) throw error;
    }
  }
}
