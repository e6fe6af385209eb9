import type { CampaignRow, SlotRow } from './campaigns';
import { type GameRow, Games } from './games';
import { Journal } from './journal';
import { Repository } from './repository';
import { recordHighestNumber } from './spent';
import { type History, Versions } from './versions';

export interface WholeGame extends GameRow {
  /** The game's slot in its campaign. Exported files have it under this name. */
  booking: SlotRow | null;
  clocks: { name: string; elapsed: number }[];
  /** Packed, as a file has a long one. */
  journal: Uint8Array;
  entriesByPeople: number;
  versions: History;
}

export interface WholeCampaign extends Omit<CampaignRow, 'binnedAt'> {
  versions: History;
}

/** An item from the shelf. `file` is its own versioned file. */
export interface ShelfItem {
  id: string;
  file: unknown;
  versions: History;
}

/** What one file carries: a campaign with its games in the order in which they were added, or one game alone. */
export interface ExportBundle {
  name: string;
  campaign: WholeCampaign | null;
  games: Iterable<WholeGame>;
  /** The items that the campaign has been played with. */
  shelf: ShelfItem[];
}

/** Whole games and campaigns, on their way to and from a file. Its writes belong inside one transaction. */
export class Transfer extends Repository {
  private readonly versions = new Versions(this.db);

  /** The game comes without its slot, which means nothing apart from its campaign. */
  game(id: string): WholeGame | undefined {
    const row = new Games(this.db).find(id);
    if (!row) return undefined;
    const journal = new Journal(this.db, id);
    return {
      ...row,
      booking: null,
      clocks: this.rows('SELECT name, elapsed FROM clocks WHERE game_id = ? ORDER BY name', id),
      journal: journal.asPacked(),
      entriesByPeople: journal.countByPeople(),
      versions: this.versions.of(id),
    };
  }

  /** Whether any game, campaign or item on the shelf has this name, in the bin or out of it. */
  hasName(name: string): boolean {
    const tables = ['games', 'campaigns', 'shelf'];
    return tables.some((table) => this.row(`SELECT 1 FROM ${table} WHERE name = ?`, name));
  }

  putCampaign({ versions, ...campaign }: WholeCampaign): void {
    this.run(
      'INSERT INTO campaigns VALUES (@id, @kind, @name, @createdAt, NULL, @planVersion, @plan)',
      campaign,
    );
    this.versions.add(campaign.id, versions);
  }

  /** Overwrites any game with the same id, but keeps its name, its slot, its seats' tokens and whether it is in the bin. */
  putGame({ clocks, journal, entriesByPeople, versions, ...game }: WholeGame): void {
    for (const table of ['tallies', 'clocks', 'positions'])
      this.run(`DELETE FROM ${table} WHERE game_id = ?`, game.id);
    this.run(
      `INSERT INTO games VALUES (@id, @kind, @name, @createdAt, NULL, @stateVersion, @seeds, @setup, @challenge)
       ON CONFLICT DO UPDATE SET
         kind = @kind, state_version = @stateVersion, seeds = @seeds, setup = @setup, challenge = @challenge`,
      game,
    );
    this.run('INSERT INTO positions VALUES (@id, @playedAt, @revision, @head, @askings, @position)', game);
    for (const clock of clocks) this.run('INSERT INTO clocks VALUES (?, @name, @elapsed)', game.id, clock);
    new Journal(this.db, game.id).replaceWith(journal, entriesByPeople);
    this.versions.add(game.id, versions);
  }

  /** Frees a game's id for another game, which must not inherit its tally or its seats' tokens. */
  moveGame(from: string, to: string): void {
    recordHighestNumber(this.db);
    for (const table of ['tallies', 'tokens']) this.run(`DELETE FROM ${table} WHERE game_id = ?`, from);
    this.changeId('games', from, to);
    for (const table of ['positions', 'entries', 'packed_journals', 'clocks', 'bookings'])
      this.run(`UPDATE ${table} SET game_id = ? WHERE game_id = ?`, to, from);
  }

  /** Frees a campaign's id for another campaign. Its games go with it. */
  moveCampaign(from: string, to: string): void {
    this.changeId('campaigns', from, to);
    this.run('UPDATE bookings SET campaign_id = ? WHERE campaign_id = ?', to, from);
  }

  private changeId(table: 'games' | 'campaigns', from: string, to: string): void {
    this.db.pragma('defer_foreign_keys = ON');
    this.run(`UPDATE ${table} SET id = ? WHERE id = ?`, to, from);
    this.run('UPDATE versions SET subject = ? WHERE subject = ?', to, from);
  }
}
