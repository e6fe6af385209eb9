import type { Database } from 'better-sqlite3';
import { noteSpent } from './spent';

interface Deleted {
  id: string;
  name: string;
  /** The game's id, or the format of something from the shelf. */
  kind: string;
  binnedAt: string;
}

export type BinRow =
  | (Deleted & { is: 'campaign'; games: number })
  | (Deleted & { is: 'game'; campaign: { id: string; name: string; binned: boolean } | null })
  | (Deleted & { is: 'shelved' });

type GameInBin = Deleted & {
  campaignId: string | null;
  campaignName: string;
  campaignBinnedAt: string | null;
};

/** Whatever has been deleted, and can still be restored. */
export class Bin {
  constructor(private readonly db: Database) {}

  /** Last deleted first. A campaign stands for the games that went with it. */
  list(): BinRow[] {
    const all = <Row>(query: string) => this.db.prepare<[], Row>(query).all();
    const campaigns = all<Deleted & { games: number }>(
      `SELECT id, name, kind, binned_at AS binnedAt, (
         SELECT count(*) FROM bookings JOIN games ON games.id = game_id
         WHERE campaign_id = campaigns.id AND games.binned_at IS NULL
       ) AS games FROM campaigns WHERE binned_at IS NOT NULL`,
    );
    const games = all<GameInBin>(
      `SELECT games.id, games.name, games.kind, games.binned_at AS binnedAt,
              campaigns.id AS campaignId, campaigns.name AS campaignName, campaigns.binned_at AS campaignBinnedAt
       FROM games LEFT JOIN bookings ON game_id = games.id LEFT JOIN campaigns ON campaigns.id = campaign_id
       WHERE games.binned_at IS NOT NULL`,
    );
    const shelved = all<Deleted>(
      'SELECT id, name, format AS kind, binned_at AS binnedAt FROM shelf WHERE binned_at IS NOT NULL',
    );
    return [
      ...campaigns.map((row): BinRow => ({ ...row, is: 'campaign' })),
      ...games.map(({ campaignId: id, campaignName: name, campaignBinnedAt, ...row }): BinRow => {
        const campaign = id === null ? null : { id, name, binned: campaignBinnedAt !== null };
        return { ...row, is: 'game', campaign };
      }),
      ...shelved.map((row): BinRow => ({ ...row, is: 'shelved' })),
    ].sort((a, b) => b.binnedAt.localeCompare(a.binnedAt));
  }

  /** Deletes them for good. A campaign takes all of its games with it. */
  destroy(rows: Pick<BinRow, 'is' | 'id'>[]): void {
    this.db.transaction(() => {
      noteSpent(this.db);
      for (const { is, id } of rows) {
        if (is === 'campaign') this.destroyCampaign(id);
        else if (is === 'game') this.destroyGame(id);
        else this.db.prepare('DELETE FROM shelf WHERE id = ?').run(id);
      }
    })();
  }

  private destroyCampaign(id: string): void {
    const games = this.db.prepare<[string], string>('SELECT game_id FROM bookings WHERE campaign_id = ?');
    for (const game of games.pluck().all(id)) this.destroyGame(game);
    this.db.prepare('DELETE FROM campaigns WHERE id = ?').run(id);
    this.forgetVersions(id);
  }

  private destroyGame(id: string): void {
    for (const table of ['tallies', 'bookings', 'tokens', 'clocks', 'entries', 'positions'])
      this.db.prepare(`DELETE FROM ${table} WHERE game_id = ?`).run(id);
    this.db.prepare('DELETE FROM games WHERE id = ?').run(id);
    this.forgetVersions(id);
  }

  /** An older copy that is imported later would otherwise pass for one that has had all these versions. */
  private forgetVersions(subject: string): void {
    this.db.prepare('DELETE FROM versions WHERE subject = ?').run(subject);
  }
}
