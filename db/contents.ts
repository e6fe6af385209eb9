import type { Database } from 'better-sqlite3';
import { closing, openReadOnly } from './inspect';
import { causeOf, isDamage } from './problems';
import { applicationId, schemaVersion, versionOf } from './schema';

/** What a backup holds, without what is in its bin. */
export interface Contents {
  games: number;
  campaigns: number;
  shelved: number;
  lastPlayed: { name: string; playedAt: string } | null;
}

export const damagedBackup = { problem: 'It is damaged.' };

function countContents(db: Database): Contents | { problem: string } {
  const version = versionOf(db);
  if (db.pragma('application_id', { simple: true }) !== applicationId) return damagedBackup;
  if (version > schemaVersion)
    return { problem: 'It is from a newer release of Turncard. Upgrade to restore it.' };
  const count = (rows: string) => db.prepare<[], number>(`SELECT count(*) FROM ${rows}`).pluck().get() ?? 0;
  const inBinnedCampaign =
    'SELECT game_id FROM bookings JOIN campaigns ON campaigns.id = campaign_id WHERE campaigns.binned_at IS NOT NULL';
  const kept = `binned_at IS NULL AND id NOT IN (${version < 3 ? '' : inBinnedCampaign})`;
  const lastPlayed = `SELECT name, played_at AS playedAt FROM positions JOIN games ON id = game_id
    WHERE ${kept} ORDER BY played_at DESC LIMIT 1`;
  return {
    games: count(`games WHERE ${kept}`),
    campaigns: version < 3 ? 0 : count('campaigns WHERE binned_at IS NULL'),
    shelved: version < 2 ? 0 : count('shelf WHERE binned_at IS NULL'),
    lastPlayed: db.prepare<[], Contents['lastPlayed']>(lastPlayed).get() ?? null,
  };
}

/** Summarises a backup of any schema version. It reads no journals, so it is quick, but can miss damage in them. */
export function contentsOf(file: string): Contents | { problem: string } {
  try {
    return closing(openReadOnly(file), countContents);
  } catch (error) {
    if (!causeOf(error)) throw error;
    return isDamage(error) ? damagedBackup : { problem: 'It cannot be read.' };
  }
}
