import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { migrate } from '../db/schema';

const designs = {
  'A log, copied into the file at each commit': 'journal_mode = WAL; PRAGMA wal_autocheckpoint = 1',
  'A log, copied every 1,000 pages': 'journal_mode = WAL; PRAGMA wal_autocheckpoint = 1000',
  'A rollback journal': 'journal_mode = TRUNCATE',
};
const commits = 2000;

/** Gives the way to store what one answer does: a position of 3 KB, and an entry of 600 bytes. */
function answering(db) {
  migrate(db);
  db.exec("INSERT INTO games VALUES ('game', '', '', '', NULL, 1, '', '', NULL)");
  const position = db.prepare("REPLACE INTO positions VALUES ('game', ?, ?, 0, '', hex(randomblob(1500)))");
  const entry = db.prepare(
    "INSERT INTO entries VALUES ('game', ?, 'person', 0, 1, NULL, NULL, '', '', hex(randomblob(300)))",
  );
  return db.transaction((number) => {
    position.run(new Date().toISOString(), number);
    entry.run(number);
  });
}

function besideReader({ db, answer }) {
  const reader = new Database(db.name, { readonly: true });
  reader.exec('BEGIN; SELECT * FROM games');
  try {
    answer(commits);
    return 'stored';
  } catch (error) {
    return error.code;
  } finally {
    reader.close();
  }
}

/** The designs take turns commit by commit, so that a busy machine slows them alike. */
export function benchCommits() {
  const folder = mkdtempSync(join(tmpdir(), 'turncard-'));
  const files = Object.entries(designs).map(([name, pragmas], i) => {
    const db = new Database(join(folder, `${i}.db`), { timeout: 500 });
    db.exec(`PRAGMA ${pragmas}; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON`);
    return { name, db, answer: answering(db), times: [] };
  });
  try {
    for (let number = 0; number < commits; number++) {
      for (const { answer, times } of files) {
        const start = performance.now();
        answer(number);
        times.push(performance.now() - start);
      }
    }
    const rows = files.map((file) => {
      const at = (share) => file.times.toSorted((a, b) => a - b)[commits * share].toFixed(2);
      return [file.name, { 'median ms': at(0.5), 'p95 ms': at(0.95), 'beside a reader': besideReader(file) }];
    });
    console.table(Object.fromEntries(rows));
  } finally {
    for (const { db } of files) db.close();
    rmSync(folder, { recursive: true });
  }
}
