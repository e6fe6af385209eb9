import type { campaignRequests } from '../../../protocol/campaigns';
import type { Handlers, TypesOf } from '../../handlers';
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

export const campaignHandlers: Handlers<TypesOf<typeof campaignRequests>> = {
  campaigns: listCampaigns,
  campaign: (room, { campaign }) => showCampaign(room, campaign),
  'last-game': lastGame,
  'campaign-copies': listCopies,
  origin: findOrigin,
  'begin-campaign': beginCampaign,
  'amend-campaign': amendCampaign,
  'rename-campaign': renameCampaign,
  'bin-campaign': binCampaign,
  'play-fixture': playFixture,
  'simulate-fixture': simulateFixture,
  adopt: adoptGame,
  release: releaseGame,
};
