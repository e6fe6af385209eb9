import { randomBytes } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { Seat } from '../engine/game';

/** What a token lets its holder be. Each TV has a number, so that it can be revoked alone. */
export type Access =
  { role: 'console' } | { role: 'table'; tv?: number | null } | { role: 'seat'; game: string; seat: Seat };

/** A seat's or a TV's token. */
export interface GuestRow {
  token: string;
  seat: Seat | null;
  tv: number | null;
  device: string | null;
}

export class Tokens {
  constructor(private readonly db: Database) {}

  /** The token for some access. It stays the same until it is revoked. `token` is used if that has none yet. */
  grant(access: Access, token = randomBytes(24).toString('base64url')): string {
    const tv = access.role === 'table' ? (access.tv ?? null) : null;
    const holder = [access.role, ...(access.role === 'seat' ? [access.game, access.seat] : [null, tv])];
    const kept = this.db
      .prepare<unknown[], string>('SELECT token FROM tokens WHERE role = ? AND game_id IS ? AND seat IS ?')
      .pluck()
      .get(...holder);
    if (kept) return kept;
    this.db
      .prepare('INSERT INTO tokens (token, role, game_id, seat) VALUES (?, ?, ?, ?)')
      .run(token, ...holder);
    return token;
  }

  /** A new token for the TV of that number, in place of any that it had. */
  grantTv(tv: number, device: string): string {
    this.db.prepare("DELETE FROM tokens WHERE role = 'table' AND seat = ?").run(tv);
    const token = this.grant({ role: 'table', tv });
    this.db.prepare('UPDATE tokens SET device = ? WHERE token = ?').run(device, token);
    return token;
  }

  accessFor(token: string): Access | undefined {
    return this.db
      .prepare<[string], Access>('SELECT role, game_id AS game, seat, seat AS tv FROM tokens WHERE token = ?')
      .get(token);
  }

  /** The key of the phone that has taken this token's seat, if one has. */
  phoneKeyOf(token: string): string | null {
    const key = this.db.prepare<[string], string | null>('SELECT phone_key FROM tokens WHERE token = ?');
    return key.pluck().get(token) ?? null;
  }

  /** Ties a seat's token to one phone, and revokes any that the phone had before. */
  takeSeat(token: string, key: string, device: string): void {
    this.db.prepare('DELETE FROM tokens WHERE phone_key = ?').run(key);
    this.db.prepare('UPDATE tokens SET phone_key = ?, device = ? WHERE token = ?').run(key, device, token);
  }

  /** Every TV's, and those of one game's seats. */
  guests(game: string | null): GuestRow[] {
    return this.db
      .prepare<[string | null], GuestRow>(
        `SELECT token, iif(role = 'seat', seat, NULL) AS seat, iif(role = 'table', seat, NULL) AS tv, device FROM tokens
         WHERE game_id = ? OR (role = 'table' AND tokens.seat IS NOT NULL) ORDER BY role, tokens.seat`,
      )
      .all(game);
  }

  /** Gives a seat's token another seat, in place of any that this has. */
  move(token: string, game: string, seat: Seat): void {
    this.db
      .prepare('DELETE FROM tokens WHERE game_id = ? AND seat = ? AND token <> ?')
      .run(game, seat, token);
    this.db.prepare('UPDATE tokens SET game_id = ?, seat = ? WHERE token = ?').run(game, seat, token);
  }

  /** The phones in a campaign's games, each with the member that it plays for. Newest last. */
  phonesIn(campaign: string): { token: string; member: number }[] {
    return this.db
      .prepare<[string], { token: string; member: number }>(
        `SELECT token, iif(json_valid(members), members ->> seat, NULL) AS member
         FROM bookings JOIN tokens USING (game_id)
         WHERE campaign_id = ? AND device IS NOT NULL AND member IS NOT NULL
         ORDER BY tokens.rowid`,
      )
      .all(campaign);
  }

  revoke(token: string): void {
    this.db.prepare('DELETE FROM tokens WHERE token = ?').run(token);
  }
}
