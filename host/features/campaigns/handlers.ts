import { randomUUID } from 'node:crypto';
import { isRefusal } from '../../../engine/refusal';
import type { campaignRequests } from '../../../protocol/campaigns';
import { titleIn } from '../../catalogue';
import { refuse } from '../../refusals';
import type { HandlersOf } from '../../session/handlers';
import type { Writer } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { changeCampaign } from '../versions/campaign';
import { digestOf } from '../versions/term';
import { assetHandlers } from './copies';
import { fixtureHandlers } from './fixtures';
import { cardOf, findCampaign } from './library';

/** `simulated` is called whenever a simulated game has been stored. */
export function campaignHandlers(
  session: Writer,
  jobThread: Thread,
  simulated: () => void,
): HandlersOf<typeof campaignRequests> {
  const { campaigns } = session.store;
  const holdsOpenGame = (id: string) => session.match !== null && campaigns.of(session.match.id)?.id === id;
  return {
    ...assetHandlers(session),
    ...fixtureHandlers(session, jobThread, simulated),

    campaigns() {
      const cards = campaigns.list(false).map((row) => cardOf(session, row));
      return cards.sort((a, b) => b.playedAt.localeCompare(a.playedAt));
    },

    campaign({ campaign: id }) {
      const campaign = findCampaign(session, id);
      if (isRefusal(campaign)) return campaign;
      const { row, plan, played, problems } = campaign;
      return { id, name: row.name, kind: row.kind, plan, planDigest: digestOf(plan), played, problems };
    },

    'begin-campaign'({ kind, name, choices }) {
      const series = titleIn(session.catalogue, kind)?.game.series;
      if (!series) return refuse('noCampaignsOf', kind);
      const plan = series.begin(choices);
      if (isRefusal(plan)) return plan;
      const id = randomUUID();
      return (
        session.write(() => campaigns.add({ id, kind, name, planVersion: series.planVersion }, plan)) ?? {
          id,
        }
      );
    },

    'amend-campaign'({ campaign: id, amendment, seen }) {
      const campaign = findCampaign(session, id);
      if (isRefusal(campaign)) return campaign;
      if (seen !== undefined && seen !== digestOf(campaign.plan)) return refuse('changedMeanwhile');
      const { series } = campaign;
      const plan = series.amend(campaign, amendment);
      if (isRefusal(plan)) return plan;
      return session.write(() =>
        changeCampaign(session, id, () => campaigns.replan(id, series.planVersion, plan)),
      );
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
