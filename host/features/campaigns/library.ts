import { randomUUID } from 'node:crypto';
import type { CampaignRow } from '../../../db/campaigns';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { CampaignCard } from '../../../protocol/campaigns';
import { titleIn } from '../../catalogue';
import { refuse } from '../../refusals';
import type { Reader, Writer } from '../../session/session';
import { changeCampaign } from '../versions/campaign';
import { type Campaign, readCampaign } from './read';

export function findCampaign({ store, catalogue }: Reader, id: string): Campaign | Refusal {
  const row = store.campaigns.find(id);
  if (row?.binnedAt) return refuse('inBin', 'campaign');
  return row ? readCampaign(store, catalogue, row) : refuse('noSuch', 'campaign');
}

export function beginCampaign(
  session: Writer,
  { kind, name, choices }: { kind: string; name: string; choices?: unknown },
): { id: string } | Refusal {
  const series = titleIn(session.catalogue, kind)?.game.series;
  if (!series) return refuse('noCampaignsOf', kind);
  const plan = series.begin(choices);
  if (isRefusal(plan)) return plan;
  const row = { id: randomUUID(), kind, name, planVersion: series.planVersion };
  return session.write(() => session.store.campaigns.add(row, plan)) ?? { id: row.id };
}

export function amendCampaign(session: Writer, campaign: Campaign, amendment: unknown): Refusal | null {
  const { row, series } = campaign;
  const plan = series.amend(campaign, amendment);
  if (isRefusal(plan)) return plan;
  return session.write(() =>
    changeCampaign(session, row.id, () => session.store.campaigns.replan(row.id, series.planVersion, plan)),
  );
}

const latestFirst = ({ played }: Campaign) =>
  played.toSorted((a, b) => b.touchedAt.localeCompare(a.touchedAt));

/** The game under way that was played last. */
export const unfinishedIn = (campaign: Campaign) => latestFirst(campaign).find(({ tally }) => tally === null);

/** The choices for the game that comes next, or null. */
export const nextIn = (campaign: Campaign): unknown => campaign.series.next?.(campaign) ?? null;

export function cardOf({ store, catalogue }: Reader, row: CampaignRow): CampaignCard {
  const { id, name, kind, createdAt } = row;
  const campaign = readCampaign(store, catalogue, row);
  if (isRefusal(campaign)) {
    const nothing = { games: 0, unfinished: null, rosters: [] };
    return { id, name, kind, playedAt: createdAt, headline: campaign.refused, readable: false, ...nothing };
  }
  const { series, plan, played } = campaign;
  const unfinished = unfinishedIn(campaign);
  return {
    ...{ id, name, kind, readable: true, games: played.length },
    playedAt: [createdAt, latestFirst(campaign)[0]?.touchedAt ?? ''].reduce((a, b) => (a > b ? a : b)),
    headline: series.headline(campaign),
    unfinished: unfinished
      ? { id: unfinished.game, name: unfinished.name, playedAt: unfinished.touchedAt }
      : null,
    rosters: series.rosters(plan),
  };
}
