import type { Database } from 'better-sqlite3';
import type { Author } from '../engine/position';
import type { CampaignRow } from './campaigns';
import type { GameRow } from './games';
import { noteSpent } from './spent';
import { type History, Versions } from './versions';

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

export type StepRow = Pick<EntryRow, 'by' | 'input' | 'rewindsTo'>;

/** `members` is JSON. */
export interface BookingRow {
  season: number;
  slot: string;
  members: string;
}

export interface PlaceRow extends BookingRow, Pick<GameRow, 'id' | 'name' | 'binnedAt' | 'head'> {
  createdAt: string;
}

export interface WholeGame extends Omit<GameRow, 'binnedAt'> {
  createdAt: string;
  booking: BookingRow | null;
  clocks: { name: string; elapsed: number }[];
  entries: EntryRow[];
  versions: History;
}

export interface WholeCampaign extends Omit<CampaignRow, 'binnedAt'> {
  versions: History;
}

/** Something from the shelf. `file` is its own versioned file. */
export interface ShelvedThing {
  id: string;
  file: unknown;
  versions: History;
}

/** What one file carries: a campaign with its games in the order in which they were added, or one game alone. */
export interface ExportBundle {
  campaign: WholeCampaign | null;
  games: WholeGame[];
  /** What the campaign has been played with. */
  shelf: ShelvedThing[];
}

/** Whole games and campaigns, on their way to and from a file. Its writes belong inside one transaction. */
export class Transfer {
  private readonly versions: Versions;

  constructor(private readonly db: Database) {
    this.versions = new Versions(db);
  }

  /** Without its booking, which means nothing apart from its campaign. */
  game(id: string): WholeGame | undefined {
    const row = this.db
      .prepare<[string], Omit<WholeGame, 'booking' | 'clocks' | 'entries' | 'versions'>>(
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
    return { ...row, booking: null, clocks, entries, versions: this.versions.of(id) };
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

  /** What was done at each entry of a game, which is enough to compare it with another copy. */
  steps(game: string): StepRow[] {
    return this.db
      .prepare<[string], StepRow>(
        'SELECT author AS "by", input, rewinds_to AS rewindsTo FROM entries WHERE game_id = ? ORDER BY number',
      )
      .all(game);
  }

  /** A campaign's games in order, with those in the bin. */
  placesIn(campaign: string): PlaceRow[] {
    return this.db
      .prepare<[string], PlaceRow>(
        `SELECT id, name, created_at AS createdAt, binned_at AS binnedAt, head, season, slot, members
         FROM bookings JOIN games ON id = bookings.game_id JOIN positions ON positions.game_id = id
         WHERE campaign_id = ? ORDER BY number`,
      )
      .all(campaign);
  }

  /** Whether any game, campaign or thing on the shelf has this name, in the bin or out of it. */
  hasName(name: string): boolean {
    return ['games', 'campaigns', 'shelf'].some((table) =>
      this.db.prepare(`SELECT 1 FROM ${table} WHERE name = ?`).get(name),
    );
  }

  put({ campaign, games }: Pick<ExportBundle, 'campaign' | 'games'>): void {
    for (const game of games) this.putGame(game);
    if (!campaign) return;
    this.putCampaign(campaign);
    this.putBookings(
      campaign.id,
      games.flatMap(({ id, booking }) => (booking ? { ...booking, id } : [])),
    );
  }

  putCampaign({ versions, ...campaign }: WholeCampaign): void {
    this.db
      .prepare('INSERT INTO campaigns VALUES (@id, @kind, @name, @createdAt, NULL, @planVersion, @plan)')
      .run(campaign);
    this.versions.add(campaign.id, versions);
  }

  /** Over any game of its id, whose place in a campaign or in the bin, and whose seats' tokens, stay as they are. */
  putGame({ clocks, entries, versions, ...game }: WholeGame): void {
    const insert = (table: string, values: string) =>
      this.db.prepare(`INSERT INTO ${table} VALUES (${values})`);
    for (const table of ['tallies', 'clocks', 'entries', 'positions'])
      this.db.prepare(`DELETE FROM ${table} WHERE game_id = ?`).run(game.id);
    this.db
      .prepare(
        `INSERT INTO games VALUES (@id, @kind, @name, @createdAt, NULL, @stateVersion, @seeds, @setup, @challenge)
         ON CONFLICT DO UPDATE SET
           kind = @kind, state_version = @stateVersion, seeds = @seeds, setup = @setup, challenge = @challenge`,
      )
      .run(game);
    insert('positions', '@id, @playedAt, @revision, @head, @askings, @position').run(game);
    for (const clock of clocks) insert('clocks', '?, @name, @elapsed').run(game.id, clock);
    const entry = insert(
      'entries',
      '?, @number, @by, @chapter, @rulesVersion, @struckBy, @rewindsTo, @input, @events, @patch',
    );
    for (const each of entries) entry.run(game.id, each);
    this.versions.add(game.id, versions);
  }

  /** Makes these a campaign's games, in this order. */
  putBookings(campaign: string, bookings: (BookingRow & { id: string })[]): void {
    this.db.prepare('DELETE FROM bookings WHERE campaign_id = ?').run(campaign);
    const insert = this.db.prepare('INSERT INTO bookings VALUES (@id, ?, ?, @season, @slot, @members)');
    for (const [i, booking] of bookings.entries()) insert.run(campaign, i + 1, booking);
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
    this.versions.move(from, to);
  }

  /** Frees a campaign's id for another. Its games go with it. */
  moveCampaign(from: string, to: string): void {
    this.db.pragma('defer_foreign_keys = ON');
    this.db.prepare('UPDATE campaigns SET id = ? WHERE id = ?').run(to, from);
    this.db.prepare('UPDATE bookings SET campaign_id = ? WHERE campaign_id = ?').run(to, from);
    this.versions.move(from, to);
  }

  /** Gives one game's place in a campaign to another. */
  passSlot(from: string, to: string): void {
    this.db.prepare('UPDATE bookings SET game_id = ? WHERE game_id = ?').run(to, from);
  }
}
