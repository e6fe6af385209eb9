import { randomBytes } from 'node:crypto';
import type { Seat } from '../engine/game';
import { Repository } from './repository';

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

export class Tokens extends Repository {
  /** The token for some access. It stays the same until it is revoked. `token` is used if that has none yet. */
  grant(access: Access, token = randomBytes(24).toString('base64url')): string {
    const tv = access.role === 'table' ? (access.tv ?? null) : null;
    const holder = [access.role, ...(access.role === 'seat' ? [access.game, access.seat] : [null, tv])];
    const query = 'SELECT token FROM tokens WHERE role = ? AND game_id IS ? AND seat IS ?';
    const kept = this.value<string>(query, ...holder);
    if (kept) return kept;
    this.run('INSERT INTO tokens (token, role, game_id, seat) VALUES (?, ?, ?, ?)', token, ...holder);
    return token;
  }

  /** A new token for the TV of that number, in place of any that it had. */
  grantTv(tv: number, device: string): string {
    this.run("DELETE FROM tokens WHERE role = 'table' AND seat = ?", tv);
    const token = this.grant({ role: 'table', tv });
    this.run('UPDATE tokens SET device = ? WHERE token = ?', device, token);
    return token;
  }

  accessFor(token: string): Access | undefined {
    return this.row('SELECT role, game_id AS game, seat, seat AS tv FROM tokens WHERE token = ?', token);
  }

  /** The key of the phone that has taken this token's seat, if one has. */
  phoneKeyOf(token: string): string | null {
    return this.value('SELECT phone_key FROM tokens WHERE token = ?', token) ?? null;
  }

  /** Ties a seat's token to one phone, and revokes any that the phone had before. */
  takeSeat(token: string, key: string, device: string): void {
    this.run('DELETE FROM tokens WHERE phone_key = ?', key);
    this.run('UPDATE tokens SET phone_key = ?, device = ? WHERE token = ?', key, device, token);
  }

  /** The tokens of every TV, and of one game's seats. */
  guests(game: string | null): GuestRow[] {
    const query = `
      SELECT token, iif(role = 'seat', seat, NULL) AS seat, iif(role = 'table', seat, NULL) AS tv, device FROM tokens
      WHERE game_id = ? OR (role = 'table' AND tokens.seat IS NOT NULL) ORDER BY role, tokens.seat`;
    return this.rows(query, game);
  }

  /** Moves a seat's token to another seat, and revokes any token that the other seat had. */
  move(token: string, game: string, seat: Seat): void {
    this.run('DELETE FROM tokens WHERE game_id = ? AND seat = ? AND token <> ?', game, seat, token);
    this.run('UPDATE tokens SET game_id = ?, seat = ? WHERE token = ?', game, seat, token);
  }

  /** The phones in a campaign's games, each with the member that it plays for. Newest last. */
  phonesIn(campaign: string): { token: string; member: number }[] {
    const query = `
      SELECT token, iif(json_valid(members), members ->> seat, NULL) AS member
      FROM bookings JOIN tokens USING (game_id)
      WHERE campaign_id = ? AND device IS NOT NULL AND member IS NOT NULL ORDER BY tokens.rowid`;
    return this.rows(query, campaign);
  }

  revoke(token: string): void {
    this.run('DELETE FROM tokens WHERE token = ?', token);
  }
}
