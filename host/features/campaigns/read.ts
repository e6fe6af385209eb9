import { z } from 'zod';
import type { CampaignGameRow, CampaignRow } from '../../../db/campaigns';
import { causeOf } from '../../../db/problems';
import type { Store } from '../../../db/store';
import type { GameModule } from '../../../engine/bots';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { CampaignRecord, Played, Series } from '../../../engine/series';
import { type Catalogue, titleIn } from '../../catalogue';
import { parsed, readStored } from '../../match/stored';
import { unreadable } from '../../unreadable';
import { refuse } from '../../refusals';

/** A campaign's row, read and checked. */
export interface Campaign extends CampaignRecord {
  row: CampaignRow;
  title: GameModule;
  series: Series;
  /** `touchedAt` is when a game was last changed. */
  played: (Played & { touchedAt: string })[];
  /** Why some of its games are left out. */
  problems: string[];
}

const membersSchema = z.array(z.int());

/** Works out what a game counts for from its journal. The tally is null until the game is over. */
function workOutTally(
  store: Store,
  title: GameModule,
  series: Series,
  id: string,
): { tally: unknown } | Refusal {
  const row = store.games.find(id);
  if (!row) return refuse('noSuch', 'game');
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

function keptTally(series: Series, { tally }: CampaignGameRow): { tally: unknown } | null {
  if (tally === null) return null;
  try {
    return { tally: tally === 'null' ? null : series.readTally(JSON.parse(tally)) };
  } catch {
    return null;
  }
}

/** Reads a campaign's plan by its own game's rules, whether the campaign is in the database or in a file. */
export function readPlanOf(catalogue: Catalogue, row: Omit<CampaignRow, 'binnedAt'>) {
  const title = titleIn(catalogue, row.kind);
  const series = title?.game.series;
  if (!title || !series || row.planVersion > series.planVersion) return refuse('tooNew', row.name);
  const plan = series.readPlan(parsed(row.plan), row.planVersion);
  return isRefusal(plan) ? refuse('damaged', row.name) : { title, series, plan };
}

/**
 * Standings come from the games alone, so an undo or a correction puts them right. What a game counts for is
 * worked out once for each of its revisions.
 */
export function readCampaign(store: Store, catalogue: Catalogue, row: CampaignRow): Campaign | Refusal {
  const read = readPlanOf(catalogue, row);
  if (isRefusal(read)) return read;
  const { title, series, plan } = read;

  const played: Campaign['played'] = [];
  const problems: string[] = [];
  const fresh: [CampaignGameRow, unknown][] = [];
  for (const gameRow of store.campaigns.gamesOf(row.id, series.tallyVersion)) {
    const { id: game, name, createdAt: playedAt, playedAt: touchedAt, season, slot } = gameRow;
    const members = membersSchema.safeParse(parsed(gameRow.members)).data;
    const kept = keptTally(series, gameRow);
    const counted = kept ?? workOutTally(store, title, series, game);
    if (isRefusal(counted)) problems.push(counted.refused);
    else if (!members) problems.push(refuse('damaged', name).refused);
    else {
      played.push({ game, name, playedAt, touchedAt, season, slot, members, tally: counted.tally });
      if (!kept) fresh.push([gameRow, counted.tally]);
    }
  }
  try {
    if (fresh.length > 0) {
      store.atomically(() => {
        for (const [{ id, revision }, tally] of fresh)
          store.campaigns.keepTally(id, revision, series.tallyVersion, tally);
      });
    }
  } catch (error) {
    // Standings can still be read from a full disk, or through a connection that only reads.
    if (!causeOf(error)) throw error;
  }
  return { row, title, series, plan, played, problems };
}
