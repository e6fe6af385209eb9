import type { CampaignSlot } from '../engine/series';
import type { GameRow } from './games';
import { now, Repository } from './repository';

/** A campaign's row. The plan is JSON, which the game's own rules read. */
export interface CampaignRow {
  id: string;
  kind: string;
  name: string;
  createdAt: string;
  binnedAt: string | null;
  planVersion: number;
  plan: string;
}

/** A `CampaignSlot` as it is stored: `members` is JSON. */
export interface SlotRow {
  season: number;
  slot: string;
  members: string;
}

/** A game of a campaign. `tally` is JSON, and is null unless one is stored for this revision of the game. */
export type CampaignGameRow = SlotRow &
  Pick<GameRow, 'id' | 'name' | 'createdAt' | 'playedAt' | 'binnedAt' | 'revision' | 'head'> & {
    tally: string | null;
  };

const select = `
  SELECT id, kind, name, created_at AS createdAt, binned_at AS binnedAt, plan_version AS planVersion, plan
  FROM campaigns`;

/** Campaigns, and which games they have. The table `bookings` holds each game's slot in its campaign. */
export class Campaigns extends Repository {
  add(
    { id, kind, name, planVersion }: Omit<CampaignRow, 'createdAt' | 'binnedAt' | 'plan'>,
    plan: unknown,
  ): void {
    const query = 'INSERT INTO campaigns VALUES (?, ?, ?, ?, NULL, ?, ?)';
    this.run(query, id, kind, name, now(), planVersion, JSON.stringify(plan));
  }

  find(id: string): CampaignRow | undefined {
    return this.row(`${select} WHERE id = ?`, id);
  }

  /** Newest first. */
  list(binned: boolean): CampaignRow[] {
    return this.rows(`${select} WHERE (binned_at IS NOT NULL) = ? ORDER BY created_at DESC`, Number(binned));
  }

  /** The campaign that a game belongs to. */
  of(game: string): CampaignRow | undefined {
    return this.row(`${select} WHERE id = (SELECT campaign_id FROM bookings WHERE game_id = ?)`, game);
  }

  replan(id: string, version: number, plan: unknown): void {
    this.run(
      'UPDATE campaigns SET plan_version = ?, plan = ? WHERE id = ?',
      version,
      JSON.stringify(plan),
      id,
    );
  }

  rename(id: string, name: string): void {
    this.run('UPDATE campaigns SET name = ? WHERE id = ?', name, id);
  }

  /** A campaign's games count as being in the bin while it is, so their rows do not change. */
  setBinned(id: string, binned: boolean): void {
    this.run('UPDATE campaigns SET binned_at = ? WHERE id = ?', binned ? now() : null, id);
  }

  addGame(campaign: string, game: string, { season, slot, members }: CampaignSlot): void {
    this.run(
      `INSERT INTO bookings SELECT @game, @campaign, coalesce(max(number), 0) + 1, @season, @slot, @members
       FROM bookings WHERE campaign_id = @campaign`,
      { game, campaign, season, slot, members: JSON.stringify(members) },
    );
  }

  /** Moves a game before those that were begun after it, so that veterans and injuries pass on as they happened. */
  putInOrder(campaign: string, game: string): void {
    const place = this.value<number | null>(
      `SELECT min(number) FROM bookings JOIN games ON id = game_id
       WHERE campaign_id = @campaign AND created_at > (SELECT created_at FROM games WHERE id = @game)`,
      { campaign, game },
    );
    if (!place) return;
    // By way of negative numbers, because the unique index allows no two alike even for a moment.
    this.run(
      `UPDATE bookings SET number = -iif(game_id = @game, @place, number + 1)
       WHERE campaign_id = @campaign AND number >= @place`,
      { campaign, game, place },
    );
    this.run('UPDATE bookings SET number = -number WHERE campaign_id = ? AND number < 0', campaign);
  }

  removeGame(game: string): void {
    this.run('DELETE FROM bookings WHERE game_id = ?', game);
  }

  /** Gives one game's slot in its campaign to another game. */
  passSlot(from: string, to: string): void {
    this.run('UPDATE bookings SET game_id = ? WHERE game_id = ?', to, from);
  }

  /** Makes these a campaign's games, in this order. */
  setGames(campaign: string, games: (SlotRow & { id: string })[]): void {
    this.run('DELETE FROM bookings WHERE campaign_id = ?', campaign);
    for (const [i, game] of games.entries())
      this.run('INSERT INTO bookings VALUES (@id, ?, ?, @season, @slot, @members)', campaign, i + 1, game);
  }

  /** A campaign's games in order, including those in the bin. Tallies come only with their `tallyVersion`. */
  allGamesOf(campaign: string, tallyVersion = 0): CampaignGameRow[] {
    const query = `
      SELECT id, name, created_at AS createdAt, played_at AS playedAt, binned_at AS binnedAt,
             positions.revision, head, season, slot, members, tally
      FROM bookings JOIN games ON id = bookings.game_id JOIN positions ON positions.game_id = id
      LEFT JOIN tallies ON tallies.game_id = id AND tallies.revision = positions.revision AND tally_version = ?
      WHERE campaign_id = ? ORDER BY number`;
    return this.rows(query, tallyVersion, campaign);
  }

  /** A campaign's games in order, without those in the bin. */
  gamesOf(campaign: string, tallyVersion?: number): CampaignGameRow[] {
    return this.allGamesOf(campaign, tallyVersion).filter(({ binnedAt }) => binnedAt === null);
  }

  keepTally(game: string, revision: number, tallyVersion: number, tally: unknown): void {
    this.run('REPLACE INTO tallies VALUES (?, ?, ?, ?)', game, revision, tallyVersion, JSON.stringify(tally));
  }
}
