import type { CampaignRow } from '../../../db/campaigns';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { CampaignCard } from '../../../protocol/campaigns';
import { refuse } from '../../refusals';
import type { Reader } from '../../session/session';
import { type Campaign, readCampaign } from './read';

export function findCampaign({ store, catalogue }: Reader, id: string): Campaign | Refusal {
  const row = store.campaigns.find(id);
  if (row?.binnedAt) return refuse('inBin', 'campaign');
  return row ? readCampaign(store, catalogue, row) : refuse('noSuch', 'campaign');
}

export function cardOf({ store, catalogue }: Reader, row: CampaignRow): CampaignCard {
  const { id, name, kind, createdAt } = row;
  const campaign = readCampaign(store, catalogue, row);
  if (isRefusal(campaign)) {
    const nothing = { games: 0, unfinished: null, rosters: [] };
    return { id, name, kind, playedAt: createdAt, headline: campaign.refused, readable: false, ...nothing };
  }
  const { series, plan, played } = campaign;
  const byDate = played.toSorted((a, b) => b.touchedAt.localeCompare(a.touchedAt));
  const unfinished = byDate.find(({ tally }) => tally === null);
  return {
    ...{ id, name, kind, readable: true, games: played.length },
    playedAt: [createdAt, byDate[0]?.touchedAt ?? ''].reduce((a, b) => (a > b ? a : b)),
    headline: series.headline(campaign),
    unfinished: unfinished
      ? { id: unfinished.game, name: unfinished.name, playedAt: unfinished.touchedAt }
      : null,
    rosters: series.rosters(plan),
  };
}
