import type { Database } from 'better-sqlite3';

/** How long each of a game's clocks has run, in milliseconds. Undo does not give time back. */
export class Clocks {
  constructor(private readonly db: Database) {}

  elapsed(game: string, name: string): number {
    const query = 'SELECT elapsed FROM clocks WHERE game_id = ? AND name = ?';
    return this.db.prepare<[string, string], number>(query).pluck().get(game, name) ?? 0;
  }

  set(game: string, name: string, elapsed: number): void {
    this.db.prepare('REPLACE INTO clocks VALUES (?, ?, ?)').run(game, name, Math.round(elapsed));
  }
}
