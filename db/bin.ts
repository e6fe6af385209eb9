import { Repository } from './repository';
import { recordHighestNumber } from './spent';

interface Deleted {
  id: string;
  name: string;
  /** The kind of game, or the format of an item from the shelf. */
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
export class Bin extends Repository {
  /** Last deleted first. The games that went to the bin with their campaign are not listed one by one. */
  list(): BinRow[] {
    const campaigns = this.rows<Deleted & { games: number }>(
      `SELECT id, name, kind, binned_at AS binnedAt, (
         SELECT count(*) FROM bookings JOIN games ON games.id = game_id
         WHERE campaign_id = campaigns.id AND games.binned_at IS NULL
       ) AS games FROM campaigns WHERE binned_at IS NOT NULL`,
    );
    const games = this.rows<GameInBin>(
      `SELECT games.id, games.name, games.kind, games.binned_at AS binnedAt,
              campaigns.id AS campaignId, campaigns.name AS campaignName, campaigns.binned_at AS campaignBinnedAt
       FROM games LEFT JOIN bookings ON game_id = games.id LEFT JOIN campaigns ON campaigns.id = campaign_id
       WHERE games.binned_at IS NOT NULL`,
    );
    const shelved = this.rows<Deleted>(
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
      recordHighestNumber(this.db);
      for (const { is, id } of rows) {
        if (is === 'campaign') this.destroyCampaign(id);
        else if (is === 'game') this.destroyGame(id);
        else this.run('DELETE FROM shelf WHERE id = ?', id);
      }
    })();
  }

  private destroyCampaign(id: string): void {
    for (const game of this.values<string>('SELECT game_id FROM bookings WHERE campaign_id = ?', id))
      this.destroyGame(game);
    this.destroyRow('campaigns', id);
  }

  private destroyGame(id: string): void {
    for (const table of [
      'tallies',
      'bookings',
      'tokens',
      'clocks',
      'entries',
      'packed_journals',
      'positions',
    ])
      this.run(`DELETE FROM ${table} WHERE game_id = ?`, id);
    this.destroyRow('games', id);
  }

  /** Its versions go too, or an older copy that is imported later would seem to have had them all. */
  private destroyRow(table: 'campaigns' | 'games', id: string): void {
    this.run(`DELETE FROM ${table} WHERE id = ?`, id);
    this.run('DELETE FROM versions WHERE subject = ?', id);
  }
}
