import type { Database } from 'better-sqlite3';
import type { CampaignSlot } from '../engine/series';

/** A campaign's row. The plan is JSON, which its own rules read. */
export interface CampaignRow {
  id: string;
  kind: string;
  name: string;
  createdAt: string;
  binnedAt: string | null;
  planVersion: number;
  plan: string;
}

/** A game of a campaign. `members` and `tally` are JSON, and the tally is null unless one is kept for this revision. */
export interface BookedRow {
  game: string;
  name: string;
  playedAt: string;
  touchedAt: string;
  revision: number;
  season: number;
  slot: string;
  members: string;
  tally: string | null;
}

const select = `
  SELECT id, kind, name, created_at AS createdAt, binned_at AS binnedAt, plan_version AS planVersion, plan
  FROM campaigns`;

export class Campaigns {
  constructor(private readonly db: Database) {}

  add(
    { id, kind, name, planVersion }: Pick<CampaignRow, 'id' | 'kind' | 'name' | 'planVersion'>,
    plan: unknown,
  ): void {
    this.db
      .prepare('INSERT INTO campaigns VALUES (?, ?, ?, ?, NULL, ?, ?)')
      .run(id, kind, name, new Date().toISOString(), planVersion, JSON.stringify(plan));
  }

  find(id: string): CampaignRow | undefined {
    return this.db.prepare<[string], CampaignRow>(`${select} WHERE id = ?`).get(id);
  }

  /** Newest first. */
  list(binned: boolean): CampaignRow[] {
    return this.db
      .prepare<[number], CampaignRow>(`${select} WHERE (binned_at IS NOT NULL) = ? ORDER BY created_at DESC`)
      .all(Number(binned));
  }

  /** The campaign that a game belongs to. */
  of(game: string): CampaignRow | undefined {
    return this.db
      .prepare<[string], CampaignRow>(
        `${select} WHERE id = (SELECT campaign_id FROM bookings WHERE game_id = ?)`,
      )
      .get(game);
  }

  replan(id: string, planVersion: number, plan: unknown): void {
    this.db
      .prepare('UPDATE campaigns SET plan_version = ?, plan = ? WHERE id = ?')
      .run(planVersion, JSON.stringify(plan), id);
  }

  rename(id: string, name: string): void {
    this.db.prepare('UPDATE campaigns SET name = ? WHERE id = ?').run(name, id);
  }

  /** Its games go and come back with it. */
  setBinned(id: string, binned: boolean): void {
    this.db
      .prepare('UPDATE campaigns SET binned_at = ? WHERE id = ?')
      .run(binned ? new Date().toISOString() : null, id);
  }

  addGame(campaign: string, game: string, { season, slot, members }: CampaignSlot): void {
    this.db
      .prepare(
        `INSERT INTO bookings SELECT @game, @campaign, coalesce(max(number), 0) + 1, @season, @slot, @members
         FROM bookings WHERE campaign_id = @campaign`,
      )
      .run({ game, campaign, season, slot, members: JSON.stringify(members) });
  }

  /** Moves a game before those that were begun after it, so that veterans and injuries pass on as they happened. */
  putInOrder(campaign: string, game: string): void {
    const place = this.db
      .prepare<[string, string], number | null>(
        `SELECT min(number) FROM bookings JOIN games ON id = game_id
         WHERE campaign_id = ? AND created_at > (SELECT created_at FROM games WHERE id = ?)`,
      )
      .pluck()
      .get(campaign, game);
    if (!place) return;
    // By way of negative numbers, because no two may be alike even for a moment.
    const steps = [
      `UPDATE bookings SET number = -iif(game_id = @game, @place, number + 1)
       WHERE campaign_id = @campaign AND number >= @place`,
      'UPDATE bookings SET number = -number WHERE campaign_id = @campaign AND number < 0',
    ];
    for (const step of steps) this.db.prepare(step).run({ campaign, game, place });
  }

  removeGame(game: string): void {
    this.db.prepare('DELETE FROM bookings WHERE game_id = ?').run(game);
  }

  /** Its games in order, without those in the bin. */
  gamesOf(campaign: string, tallyVersion: number): BookedRow[] {
    return this.db
      .prepare<[number, string], BookedRow>(
        `SELECT id AS game, name, created_at AS playedAt, played_at AS touchedAt, positions.revision,
                season, slot, members, tally
         FROM bookings JOIN games ON id = bookings.game_id JOIN positions ON positions.game_id = id
         LEFT JOIN tallies ON tallies.game_id = id AND tallies.revision = positions.revision AND tally_version = ?
         WHERE campaign_id = ? AND binned_at IS NULL ORDER BY number`,
      )
      .all(tallyVersion, campaign);
  }

  keepTally(game: string, revision: number, tallyVersion: number, tally: unknown): void {
    this.db
      .prepare('REPLACE INTO tallies VALUES (?, ?, ?, ?)')
      .run(game, revision, tallyVersion, JSON.stringify(tally));
  }
}
