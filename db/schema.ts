import type { Database } from 'better-sqlite3';

/** "TCRD", in the file's header. */
export const applicationId = 0x54435244;

/** Migration n takes a file from schema version n to n + 1. A released one never changes. */
export const migrations: readonly string[] = [
  `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    created_at TEXT NOT NULL,
    binned_at TEXT,
    state_version INTEGER NOT NULL,
    seeds TEXT NOT NULL,
    setup TEXT NOT NULL
  ) STRICT;

  -- Apart from games, so that an answer does not write the map again.
  CREATE TABLE positions (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    played_at TEXT NOT NULL,
    revision INTEGER NOT NULL,
    head INTEGER NOT NULL, -- The entries after it have been undone, and can be redone.
    askings TEXT NOT NULL,
    position TEXT NOT NULL
  ) STRICT;
  CREATE INDEX positions_by_date ON positions (played_at);

  CREATE TABLE entries (
    game_id TEXT NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,
    author TEXT NOT NULL,
    chapter INTEGER NOT NULL,
    rules_version INTEGER NOT NULL,
    struck_by INTEGER, -- The correction that replaced it, unless that has been undone.
    rewinds_to INTEGER, -- For a correction: the last entry that it leaves standing.
    input TEXT,
    events TEXT NOT NULL,
    patch TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
  ) STRICT;
  -- Every answer asks whether there is anything to undo, however long the bots have played alone.
  CREATE INDEX entries_by_person ON entries (game_id, number) WHERE author = 'person';

  CREATE TABLE clocks (
    game_id TEXT NOT NULL REFERENCES games (id),
    name TEXT NOT NULL,
    elapsed INTEGER NOT NULL,
    PRIMARY KEY (game_id, name)
  ) STRICT;

  CREATE TABLE tokens (
    token TEXT PRIMARY KEY,
    role TEXT NOT NULL CHECK (role IN ('console', 'table', 'seat')),
    game_id TEXT REFERENCES games (id),
    seat INTEGER
  ) STRICT;
  `,
  `
  CREATE TABLE shelf (
    id TEXT PRIMARY KEY,
    format TEXT NOT NULL,
    name TEXT NOT NULL,
    saved_at TEXT NOT NULL,
    binned_at TEXT,
    file TEXT NOT NULL
  ) STRICT;

  ALTER TABLE games ADD COLUMN challenge TEXT;

  CREATE TABLE bests (
    challenge TEXT PRIMARY KEY,
    score REAL NOT NULL,
    words TEXT NOT NULL,
    reached_at TEXT NOT NULL
  ) STRICT;
  `,
  `
  CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    created_at TEXT NOT NULL,
    binned_at TEXT,
    plan_version INTEGER NOT NULL,
    plan TEXT NOT NULL
  ) STRICT;

  CREATE TABLE bookings (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    campaign_id TEXT NOT NULL REFERENCES campaigns (id),
    number INTEGER NOT NULL, -- The order in which the campaign's games were added.
    season INTEGER NOT NULL,
    slot TEXT NOT NULL,
    members TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX bookings_in_order ON bookings (campaign_id, number);

  -- Only a saving of work: a row counts while its game is at that revision, and any can be deleted.
  CREATE TABLE tallies (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    revision INTEGER NOT NULL,
    tally_version INTEGER NOT NULL,
    tally TEXT NOT NULL
  ) STRICT;

  ALTER TABLE tokens ADD COLUMN device TEXT; -- What has used a phone's or a TV's token, if anything has.
  `,
  `
  -- Every version that a term of a campaign, a game or a thing on the shelf has had. It outlasts its subject.
  CREATE TABLE versions (
    subject TEXT NOT NULL,
    term TEXT NOT NULL,
    version TEXT NOT NULL,
    PRIMARY KEY (subject, term, version)
  ) STRICT, WITHOUT ROWID;

  -- What an editor holds that has not been saved.
  CREATE TABLE drafts (name TEXT PRIMARY KEY, saved_at TEXT NOT NULL, draft TEXT NOT NULL) STRICT;

  ALTER TABLE tokens ADD COLUMN phone_key TEXT; -- Made up by the phone that has taken a seat, and known to it alone.
  `,
  `
  -- A long journal that is not being played, in place of its rows in entries.
  CREATE TABLE packed_journals (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    entries_by_people INTEGER NOT NULL,
    entries BLOB NOT NULL -- A JSON list, gzipped.
  ) STRICT;
  `,
];

export const schemaVersion = migrations.length;

export const versionOf = (db: Database): number => Number(db.pragma('user_version', { simple: true }));

/** All or nothing: a migration that fails leaves the file at the version that it had. */
export function migrate(db: Database, steps = migrations): void {
  const from = versionOf(db);
  if (from === steps.length) return;
  db.transaction(() => {
    for (const step of steps.slice(from)) db.exec(step);
    db.pragma(`application_id = ${applicationId}`);
    db.pragma(`user_version = ${steps.length}`);
  })();
}
