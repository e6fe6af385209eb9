import { isRefusal } from '../../../engine/refusal';
import type { nextGameRequests } from '../../../protocol/between-games';
import type { campaignRequests } from '../../../protocol/campaigns';
import { refuse } from '../../refusals';
import type { HandlersOf } from '../../session/handlers';
import type { Writer } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { changeCampaign } from '../versions/campaign';
import { digestOf } from '../versions/term';
import { assetHandlers } from './copies';
import { fixtureHandlers } from './fixtures';
import { interludesOf, shownInterlude } from './interludes';
import { amendCampaign, beginCampaign, cardOf, findCampaign, nextIn, unfinishedIn } from './library';
import { soloCampaignHandlers } from './solo';

/** `simulated` is called whenever a simulated game has been stored. */
export function campaignHandlers(
  session: Writer,
  jobThread: Thread,
  simulated: () => void,
): HandlersOf<typeof campaignRequests> & HandlersOf<typeof nextGameRequests> {
  const { campaigns } = session.store;
  const holdsOpenGame = (id: string) => session.match !== null && campaigns.of(session.match.id)?.id === id;
  return {
    ...assetHandlers(session),
    ...soloCampaignHandlers(session),
    ...fixtureHandlers(session, jobThread, simulated),

    campaigns() {
      const cards = campaigns.list(false).map((row) => cardOf(session, row));
      return cards.sort((a, b) => b.playedAt.localeCompare(a.playedAt));
    },

    campaign({ campaign: id }) {
      const campaign = findCampaign(session, id);
      if (isRefusal(campaign)) return campaign;
      const { row, series, plan, played, problems } = campaign;
      return {
        ...{ id, name: row.name, kind: row.kind, plan, planDigest: digestOf(plan), played, problems },
        interludes: interludesOf(campaign).map(shownInterlude),
        stories: series.rosters(plan).map((_, i) => series.story?.(campaign, i + 1) ?? null),
        hasNext: unfinishedIn(campaign) !== undefined || nextIn(campaign) !== null,
        isSolo: series.isSolo?.(plan) ?? false,
      };
    },

    'begin-campaign': (request) => beginCampaign(session, request),

    'amend-campaign'({ campaign: id, amendment, seen }) {
      const campaign = findCampaign(session, id);
      if (isRefusal(campaign)) return campaign;
      if (seen !== undefined && seen !== digestOf(campaign.plan)) return refuse('changedMeanwhile');
      return amendCampaign(session, campaign, amendment);
    },

    'rename-campaign'({ campaign: id, name }) {
      if (!campaigns.find(id)) return refuse('noSuch', 'campaign');
      return session.change(() => {
        changeCampaign(session, id, () => campaigns.rename(id, name));
        return holdsOpenGame(id) ? 'rewritten' : null;
      });
    },

    'bin-campaign'({ campaign: id, binned }) {
      if (!campaigns.find(id)) return refuse('noSuch', 'campaign');
      return session.change(() => {
        campaigns.setBinned(id, binned);
        return binned && holdsOpenGame(id) ? session.present(null) : null;
      });
    },
  };
}
