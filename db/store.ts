import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import {
  type Backup,
  backUp,
  listBackups,
  newestSoundBackup,
  type Occasion,
  rotate,
  setAside,
} from './backups';
import { Bests } from './bests';
import { Bin } from './bin';
import { Campaigns } from './campaigns';
import { Clocks } from './clocks';
import { Games } from './games';
import { faultsOfFile, inspect, openReadOnly } from './inspect';
import { Journal } from './journal';
import { lockFolder } from './lock';
import { lookBeforeOpening, noteChecked, openForWriting, shield } from './opening';
import { causeOf, codeOf, explained, StorageError } from './problems';
import { replaceGames, restoreGames } from './restore';
import { migrate, schemaVersion, versionOf } from './schema';
import { Settings } from './settings';
import { Shelf } from './shelf';
import { Tokens } from './tokens';
import { Transfer } from './transfer';
import { Versions } from './versions';
import { hasBrokenLog } from './write-ahead-log';

export const databaseIn = (folder: string): string => join(folder, 'turncard.db');

/** The one SQLite file of a data folder. */
export class Store {
  readonly games: Games;
  readonly campaigns: Campaigns;
  readonly transfer: Transfer;
  readonly clocks: Clocks;
  readonly settings: Settings;
  readonly shelf: Shelf;
  readonly bests: Bests;
  readonly tokens: Tokens;
  readonly bin: Bin;
  readonly versions: Versions;
  /** Why the last backup could not be made. Null once one has been. */
  backupFailure: string | null = null;
  /** Whether the backup of this start is still to be made. */
  private owesBackup = false;
  /** Until the file has passed a check that was put off. */
  private shield: Database.Database | null = null;

  private constructor(
    private readonly db: Database.Database,
    private readonly unlock?: () => void,
  ) {
    this.games = new Games(db);
    this.campaigns = new Campaigns(db);
    this.transfer = new Transfer(db);
    this.clocks = new Clocks(db);
    this.settings = new Settings(db);
    this.shelf = new Shelf(db);
    this.bests = new Bests(db);
    this.tokens = new Tokens(db);
    this.bin = new Bin(db);
    this.versions = new Versions(db);
  }

  /**
   * Claims the folder, backs the file up and brings it up to date. A damaged file is set aside. In a hurry, it may
   * leave a big file `isUnchecked`, and the check and the backup are then for the caller to see to.
   */
  static async open(folder: string, { inHurry = false } = {}): Promise<Store> {
    let unlock: (() => void) | undefined;
    let db: Database.Database | undefined;
    let reader: Database.Database | undefined;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      unlock = lockFolder(folder);
      const file = databaseIn(folder);
      const found = lookBeforeOpening(file, inHurry);
      if (found === 'unchecked') {
        reader = shield(file);
        db = openForWriting(file);
        db.pragma('wal_autocheckpoint = 0');
        const store = new Store(db, unlock);
        store.shield = reader;
        store.owesBackup = true;
        return store;
      }
      const backup = found === 'sound' ? null : newestSoundBackup(folder);
      const setAsideAs = found === 'damaged' ? setAside(file, folder) : null;
      noteChecked(file);
      db = openForWriting(file);
      const store = new Store(db, unlock);
      if (found === 'sound') await store.backUpAtStart();
      const opened = db;
      store.atomically(() => {
        migrate(opened);
        // A file that is gone or cut to nothing is as lost as a damaged one, if a backup shows that it held games.
        if (setAsideAs || backup) store.settings.set('damaged', { setAsideAs, backup });
      });
      return store;
    } catch (error) {
      db?.close();
      reader?.close();
      unlock?.();
      throw explained(error, folder);
    }
  }

  /** For looking only, which can be done while a host has the folder. Null if nothing is stored there yet. */
  static read(folder: string): Store | null {
    try {
      const file = databaseIn(folder);
      // A log that a host is writing can look broken for an instant, so it is looked at twice.
      const found = hasBrokenLog(file) && hasBrokenLog(file) ? 'damaged' : inspect(file);
      if (found === 'missing' && listBackups(folder).length === 0) return null;
      if (found !== 'sound') {
        throw new StorageError(`${file} is ${found}. Start Turncard to be offered a backup.`);
      }
      const db = openReadOnly(file);
      if (versionOf(db) === schemaVersion) {
        // One transaction, so that all is read as of one moment.
        db.exec('BEGIN');
        return new Store(db);
      }
      return new Store(upgradedInMemory(db));
    } catch (error) {
      throw explained(error, folder);
    }
  }

  get folder(): string {
    return dirname(this.db.name);
  }

  get isUnchecked(): boolean {
    return this.shield !== null;
  }

  /** The check that was put off has found the file sound, so it may be written to. */
  passCheck(): void {
    this.shield?.close();
    this.shield = null;
    this.db.pragma('wal_autocheckpoint = 1000');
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
    return this.db.transaction(work)();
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

  /** Only one may be under way at a time. */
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

  /** The one just taken must be among the `needed`: after the clock has been put back, it does not look the newest. */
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
    try {
      replaceGames(this.db, file);
      return true;
    } catch (error) {
      if (codeOf(error).startsWith('SQLITE_CONSTRAINT')) return false;
      throw error;
    }
  }

  faults(): string[] {
    const orphans = this.db.prepare('PRAGMA foreign_key_check').all().length;
    return [...faultsOfFile(this.db, true), ...(orphans > 0 ? [`${orphans} rows belong to no game`] : [])];
  }

  close(): void {
    this.db.close();
    this.shield?.close();
    this.unlock?.();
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

/** Reads a file of an earlier release as today's, without changing it. It closes the file. */
function upgradedInMemory(file: Database.Database): Database.Database {
  const image = file.serialize();
  file.close();
  // These two bytes of the header say WAL, which a database in memory cannot be in.
  image.fill(1, 18, 20);
  const db = new Database(image);
  migrate(db);
  return db;
}
