import type { Database } from 'better-sqlite3';
import type { Author } from '../engine/position';
import type { CampaignRow } from './campaigns';
import type { GameRow } from './games';
import { noteSpent } from './spent';

/** `input`, `events` and `patch` are JSON. */
export interface EntryRow {
  number: number;
  by: Author;
  chapter: number;
  rulesVersion: number;
  struckBy: number | null;
  rewindsTo: number | null;
  input: string | null;
  events: string;
  patch: string;
}

/** `members` is JSON. */
export interface BookingRow {
  season: number;
  slot: string;
  members: string;
}

export interface WholeGame extends Omit<GameRow, 'binnedAt'> {
  createdAt: string;
  booking: BookingRow | null;
  clocks: { name: string; elapsed: number }[];
  entries: EntryRow[];
}

/** What one file carries: a campaign with its games in the order in which they were added, or one game alone. */
export interface Parcel {
  campaign: Omit<CampaignRow, 'binnedAt'> | null;
  games: WholeGame[];
}

/** Whole games and campaigns, on their way to and from a file. Its writes belong inside one transaction. */
export class Transfer {
  constructor(private readonly db: Database) {}

  /** Without its booking, which means nothing apart from its campaign. */
  game(id: string): WholeGame | undefined {
    const row = this.db
      .prepare<[string], Omit<WholeGame, 'booking' | 'clocks' | 'entries'>>(
        `SELECT id, kind, name, challenge, created_at AS createdAt, played_at AS playedAt,
                state_version AS stateVersion, seeds, setup, revision, head, askings, position
         FROM games JOIN positions ON game_id = id WHERE id = ?`,
      )
      .get(id);
    if (!row) return undefined;
    const clocks = this.db
      .prepare<[string], WholeGame['clocks'][number]>(
        'SELECT name, elapsed FROM clocks WHERE game_id = ? ORDER BY name',
      )
      .all(id);
    const entries = this.db
      .prepare<[string], EntryRow>(
        `SELECT number, author AS "by", chapter, rules_version AS rulesVersion, struck_by AS struckBy,
                rewinds_to AS rewindsTo, input, events, patch
         FROM entries WHERE game_id = ? ORDER BY number`,
      )
      .all(id);
    return { ...row, booking: null, clocks, entries };
  }

  /** A campaign's games, without those in the bin. */
  gamesOf(campaign: string): WholeGame[] {
    return this.db
      .prepare<[string], BookingRow & { id: string }>(
        `SELECT id, season, slot, members FROM bookings JOIN games ON id = game_id
         WHERE campaign_id = ? AND binned_at IS NULL ORDER BY number`,
      )
      .all(campaign)
      .flatMap(({ id, ...booking }) => {
        const game = this.game(id);
        return game ? [{ ...game, booking }] : [];
      });
  }

  put({ campaign, games }: Parcel): void {
    const insert = (table: string, values: string) =>
      this.db.prepare(`INSERT INTO ${table} VALUES (${values})`);
    const sql = {
      campaign: insert('campaigns', '@id, @kind, @name, @createdAt, NULL, @planVersion, @plan'),
      game: insert('games', '@id, @kind, @name, @createdAt, NULL, @stateVersion, @seeds, @setup, @challenge'),
      position: insert('positions', '@id, @playedAt, @revision, @head, @askings, @position'),
      booking: insert('bookings', '?, ?, ?, @season, @slot, @members'),
      clock: insert('clocks', '?, @name, @elapsed'),
      entry: insert(
        'entries',
        '?, @number, @by, @chapter, @rulesVersion, @struckBy, @rewindsTo, @input, @events, @patch',
      ),
    };
    if (campaign) sql.campaign.run(campaign);
    for (const [i, { booking, clocks, entries, ...game }] of games.entries()) {
      sql.game.run(game);
      sql.position.run(game);
      if (campaign && booking) sql.booking.run(game.id, campaign.id, i + 1, booking);
      for (const clock of clocks) sql.clock.run(game.id, clock);
      for (const entry of entries) sql.entry.run(game.id, entry);
    }
  }

  /** Frees a game's id for another. No tally and no seat's token is left to be taken for the newcomer's. */
  moveGame(from: string, to: string): void {
    noteSpent(this.db);
    this.db.pragma('defer_foreign_keys = ON');
    for (const table of ['tallies', 'tokens'])
      this.db.prepare(`DELETE FROM ${table} WHERE game_id = ?`).run(from);
    this.db.prepare('UPDATE games SET id = ? WHERE id = ?').run(to, from);
    for (const table of ['positions', 'entries', 'clocks', 'bookings'])
      this.db.prepare(`UPDATE ${table} SET game_id = ? WHERE game_id = ?`).run(to, from);
  }

  /** Frees a campaign's id for another. Its games go with it. */
  moveCampaign(from: string, to: string): void {
    this.db.pragma('defer_foreign_keys = ON');
    this.db.prepare('UPDATE campaigns SET id = ? WHERE id = ?').run(to, from);
    this.db.prepare('UPDATE bookings SET campaign_id = ? WHERE campaign_id = ?').run(to, from);
  }

  /** Gives one game's place in a campaign to another. */
  rebook(from: string, to: string): void {
    this.db.prepare('UPDATE bookings SET game_id = ? WHERE game_id = ?').run(to, from);
  }
}
