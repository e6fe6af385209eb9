import { randomUUID } from 'node:crypto';
import type { CampaignRow } from '../../../db/campaigns';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { CampaignCard, OpenCampaign } from '../../../protocol/campaigns';
import type { RequestOf } from '../../../protocol/requests';
import { titleIn } from '../../catalogue';
import { changedMeanwhile, inBin } from '../../refusals';
import type { Reader, Writer } from '../../session/session';
import { changeCampaign } from '../versions/campaign';
import { digestOf } from '../versions/digest';
import { type Campaign, readCampaign } from './read';

const noSuchCampaign = refuse('There is no such campaign.');

export function findCampaign({ store, catalogue }: Reader, id: string): Campaign | Refusal {
  const row = store.campaigns.find(id);
  if (row?.binnedAt) return inBin('campaign');
  return row ? readCampaign(store, catalogue, row) : noSuchCampaign;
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

/** Last played first. */
export const listCampaigns = (session: Reader): CampaignCard[] =>
  session.store.campaigns
    .list(false)
    .map((row) => cardOf(session, row))
    .sort((a, b) => b.playedAt.localeCompare(a.playedAt));

export function showCampaign(session: Reader, id: string): OpenCampaign | Refusal {
  const campaign = findCampaign(session, id);
  if (isRefusal(campaign)) return campaign;
  const { row, plan, played, problems } = campaign;
  return { id, name: row.name, kind: row.kind, plan, planDigest: digestOf(plan), played, problems };
}

export function beginCampaign(
  session: Writer,
  { kind, name, choices }: RequestOf<'begin-campaign'>,
): { id: string } | Refusal {
  const series = titleIn(session.catalogue, kind)?.game.series;
  if (!series) return refuse(`Turncard has no campaigns of "${kind}".`);
  const plan = series.begin(choices);
  if (isRefusal(plan)) return plan;
  const id = randomUUID();
  const refusal = session.write(() =>
    session.store.campaigns.add({ id, kind, name, planVersion: series.planVersion }, plan),
  );
  return refusal ?? { id };
}

export function amendCampaign(
  session: Writer,
  { campaign: id, amendment, seen }: RequestOf<'amend-campaign'>,
): null | Refusal {
  const campaign = findCampaign(session, id);
  if (isRefusal(campaign)) return campaign;
  if (seen !== undefined && seen !== digestOf(campaign.plan)) return changedMeanwhile;
  const plan = campaign.series.amend(campaign, amendment);
  if (isRefusal(plan)) return plan;
  return session.write(() =>
    changeCampaign(session.store, session.catalogue, id, () =>
      session.store.campaigns.replan(id, campaign.series.planVersion, plan),
    ),
  );
}

const holdsOpenGame = ({ match, store }: Writer, campaign: string): boolean =>
  match !== null && store.campaigns.of(match.id)?.id === campaign;

export function renameCampaign(
  session: Writer,
  { campaign, name }: RequestOf<'rename-campaign'>,
): null | Refusal {
  if (!session.store.campaigns.find(campaign)) return noSuchCampaign;
  return session.change(() => {
    changeCampaign(session.store, session.catalogue, campaign, () =>
      session.store.campaigns.rename(campaign, name),
    );
    return holdsOpenGame(session, campaign) ? 'rewritten' : null;
  });
}

export function binCampaign(
  session: Writer,
  { campaign, binned }: RequestOf<'bin-campaign'>,
): null | Refusal {
  if (!session.store.campaigns.find(campaign)) return noSuchCampaign;
  return session.change(() => {
    session.store.campaigns.setBinned(campaign, binned);
    return binned && holdsOpenGame(session, campaign) ? session.present(null) : null;
  });
}
