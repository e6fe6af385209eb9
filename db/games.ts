import type { Database } from 'better-sqlite3';

/** A game's row. The texts are JSON, which its own rules read. */
export interface GameRow {
  id: string;
  kind: string;
  name: string;
  binnedAt: string | null;
  challenge: string | null;
  /** The game's date. */
  createdAt: string;
  /** When it was last changed, even by an undo or a correction. */
  playedAt: string;
  stateVersion: number;
  seeds: string;
  setup: string;
  revision: number;
  head: number;
  askings: string;
  position: string;
}

export type NewGame = Pick<GameRow, 'id' | 'kind' | 'name' | 'stateVersion' | 'challenge'> & {
  seeds: unknown;
  setup: unknown;
};

/** In the place of a challenge's id: a guided first game, and one that has been played on without its guide. */
export const guided = 'guide';
export const onceGuided = 'guide/left';

const select = `
  SELECT id, kind, name, challenge, binned_at AS binnedAt, created_at AS createdAt, played_at AS playedAt,
         state_version AS stateVersion, seeds, setup, revision, head, askings, position
  FROM positions JOIN games ON id = game_id`;

export class Games {
  constructor(private readonly db: Database) {}

  add({ id, kind, name, stateVersion, seeds, setup, challenge }: NewGame): void {
    this.db
      .prepare('INSERT INTO games VALUES (?, ?, ?, ?, NULL, ?, ?, ?, ?)')
      .run(
        id,
        kind,
        name,
        new Date().toISOString(),
        stateVersion,
        JSON.stringify(seeds),
        JSON.stringify(setup),
        challenge,
      );
  }

  find(id: string): GameRow | undefined {
    return this.db.prepare<[string], GameRow>(`${select} WHERE id = ?`).get(id);
  }

  /** Last played first. */
  list(binned: boolean): GameRow[] {
    return this.db
      .prepare<number[], GameRow>(
        `${select} WHERE (binned_at IS NOT NULL) = ? ORDER BY played_at DESC, positions.rowid DESC`,
      )
      .all(Number(binned));
  }

  /** Those that belong to no campaign, have no guide and are not in the bin, last played first. */
  oneOffs(skip: number, most: number): GameRow[] {
    return this.db
      .prepare<number[], GameRow>(
        `${select} WHERE binned_at IS NULL AND id NOT IN (SELECT game_id FROM bookings)
         AND challenge IS NOT '${guided}'
         ORDER BY played_at DESC, positions.rowid DESC LIMIT ? OFFSET ?`,
      )
      .all(most, skip);
  }

  /** A title's guided games, last played first. Only a restore or an import makes more than one. */
  guided(kind: string): GameRow[] {
    return this.db
      .prepare<string[], GameRow>(
        `${select} WHERE kind = ? AND challenge = ? AND binned_at IS NULL ORDER BY played_at DESC`,
      )
      .all(kind, guided);
  }

  lastPlayed(): string | undefined {
    const query = 'SELECT game_id FROM positions ORDER BY played_at DESC, rowid DESC LIMIT 1';
    return this.db.prepare<[], string>(query).pluck().get();
  }

  /** Those in the bin too. */
  ids(): string[] {
    return this.db.prepare<[], string>('SELECT id FROM games ORDER BY created_at').pluck().all();
  }

  /** Stores a game in the shape of a later state version. That does not count as playing it. */
  restate(id: string, stateVersion: number, setup: unknown, position: unknown): void {
    this.db
      .prepare('UPDATE games SET state_version = ?, setup = ? WHERE id = ?')
      .run(stateVersion, JSON.stringify(setup), id);
    this.db.prepare('UPDATE positions SET position = ? WHERE game_id = ?').run(JSON.stringify(position), id);
  }

  rename(id: string, name: string): void {
    this.db.prepare('UPDATE games SET name = ? WHERE id = ?').run(name, id);
  }

  setChallenge(id: string, challenge: string): void {
    this.db.prepare('UPDATE games SET challenge = ? WHERE id = ?').run(challenge, id);
  }

  setBinned(id: string, binned: boolean): void {
    this.db
      .prepare('UPDATE games SET binned_at = ? WHERE id = ?')
      .run(binned ? new Date().toISOString() : null, id);
  }
}
