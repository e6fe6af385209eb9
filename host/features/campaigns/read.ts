import { z } from 'zod';
import type { BookedRow, CampaignRow } from '../../../db/campaigns';
import { causeOf } from '../../../db/problems';
import type { Store } from '../../../db/store';
import type { GameModule } from '../../../engine/bots';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { CampaignRecord, Played, Series } from '../../../engine/series';
import { type Catalogue, titleIn } from '../../catalogue';
import { parsed, readStored } from '../../match/stored';
import { damaged, noSuchGame, tooNew } from '../../refusals';
import { unreadable } from '../../unreadable';

/** A campaign's row, read and checked. */
export interface Campaign extends CampaignRecord {
  row: CampaignRow;
  title: GameModule;
  series: Series;
  /** Each with when it was last changed. */
  played: (Played & { touchedAt: string })[];
  /** Why some of its games are left out. */
  problems: string[];
}

const membersSchema = z.array(z.int());

/** From the game's own record. Null until it is over. */
function workOutTally(
  store: Store,
  title: GameModule,
  series: Series,
  id: string,
): { tally: unknown } | Refusal {
  const row = store.games.find(id);
  if (!row) return noSuchGame;
  const stored = readStored([title], row);
  if (isRefusal(stored)) return stored;
  const { state } = stored.position;
  if (!stored.referee.outcome(state)) return { tally: null };
  try {
    const events = store
      .journal(id)
      .standing(0, row.head)
      .flatMap((entry) => entry.events.map((event) => title.game.migrate.event(event, row.stateVersion)));
    return { tally: series.tally(stored.setup, state, events) };
  } catch (error) {
    return unreadable(row, error);
  }
}

function keptTally(series: Series, { tally }: BookedRow): { tally: unknown } | null {
  if (tally === null) return null;
  try {
    return { tally: tally === 'null' ? null : series.readTally(JSON.parse(tally)) };
  } catch {
    return null;
  }
}

/**
 * Standings come from the games alone, so an undo or a correction puts them right. What a game counts for is
 * worked out once for each of its revisions.
 */
export function readCampaign(store: Store, catalogue: Catalogue, row: CampaignRow): Campaign | Refusal {
  const title = titleIn(catalogue, row.kind);
  const series = title?.game.series;
  if (!title || !series || row.planVersion > series.planVersion) return tooNew(row);
  const plan = series.readPlan(parsed(row.plan), row.planVersion);
  if (isRefusal(plan)) return damaged(row);

  const played: Campaign['played'] = [];
  const problems: string[] = [];
  const fresh: [BookedRow, unknown][] = [];
  for (const booked of store.campaigns.gamesOf(row.id, series.tallyVersion)) {
    const { game, name, playedAt, touchedAt, season, slot } = booked;
    const members = membersSchema.safeParse(parsed(booked.members)).data;
    const kept = keptTally(series, booked);
    const counted = kept ?? workOutTally(store, title, series, game);
    if (isRefusal(counted)) problems.push(counted.refused);
    else if (!members) problems.push(damaged(booked).refused);
    else {
      played.push({ game, name, playedAt, touchedAt, season, slot, members, tally: counted.tally });
      if (!kept) fresh.push([booked, counted.tally]);
    }
  }
  try {
    if (fresh.length > 0) {
      store.atomically(() => {
        for (const [{ game, revision }, tally] of fresh)
          store.campaigns.keepTally(game, revision, series.tallyVersion, tally);
      });
    }
  } catch (error) {
    // Standings can still be read from a full disk, or through a connection that only reads.
    if (!causeOf(error)) throw error;
  }
  return { row, title, series, plan, played, problems };
}
