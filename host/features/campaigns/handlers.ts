import type { campaignRequests } from '../../../protocol/campaigns';
import type { HandlersOf } from '../../session/handlers';
import type { Writer } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { findOrigin, lastGame, listCopies } from './copies';
import { adoptGame, playFixture, releaseGame, simulateFixture } from './fixtures';
import {
  amendCampaign,
  beginCampaign,
  binCampaign,
  listCampaigns,
  renameCampaign,
  showCampaign,
} from './library';

/** `simulated` is told whenever a simulated game has been stored. */
export const campaignHandlers = (
  session: Writer,
  jobThread: Thread,
  simulated: () => void,
): HandlersOf<typeof campaignRequests> => ({
  campaigns: () => listCampaigns(session),
  campaign: ({ campaign }) => showCampaign(session, campaign),
  'last-game': (request) => lastGame(session, request),
  'campaign-copies': (request) => listCopies(session, request),
  origin: (request) => findOrigin(session, request),
  'begin-campaign': (request) => beginCampaign(session, request),
  'amend-campaign': (request) => amendCampaign(session, request),
  'rename-campaign': (request) => renameCampaign(session, request),
  'bin-campaign': (request) => binCampaign(session, request),
  'play-fixture': (request) => playFixture(session, request),
  'simulate-fixture': (request) => simulateFixture(session, jobThread, simulated, request),
  adopt: (request) => adoptGame(session, request),
  release: (request) => releaseGame(session, request),
});
