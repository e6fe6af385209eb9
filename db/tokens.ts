import { randomBytes } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { Seat } from '../engine/game';

/** What a token lets its holder be. */
export type Pass = { role: 'console' } | { role: 'table' } | { role: 'seat'; game: string; seat: Seat };

export class Tokens {
  constructor(private readonly db: Database) {}

  /** The token for a pass. It stays the same until it is revoked. */
  grant(pass: Pass): string {
    const holder = [pass.role, ...(pass.role === 'seat' ? [pass.game, pass.seat] : [null, null])];
    const kept = this.db
      .prepare<unknown[], string>('SELECT token FROM tokens WHERE role = ? AND game_id IS ? AND seat IS ?')
      .pluck()
      .get(...holder);
    if (kept) return kept;
    const token = randomBytes(24).toString('base64url');
    this.db.prepare('INSERT INTO tokens VALUES (?, ?, ?, ?)').run(token, ...holder);
    return token;
  }

  passFor(token: string): Pass | undefined {
    return this.db
      .prepare<[string], Pass>('SELECT role, game_id AS game, seat FROM tokens WHERE token = ?')
      .get(token);
  }

  revoke(token: string): void {
    this.db.prepare('DELETE FROM tokens WHERE token = ?').run(token);
  }
}
