import type { campaignRequests } from '../../protocol/campaigns';
import type { Handlers, TypesOf } from '../handlers';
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
  'begin-campaign': beginCampaign,
  'amend-campaign': amendCampaign,
  'rename-campaign': renameCampaign,
  'bin-campaign': binCampaign,
  'play-fixture': playFixture,
  'simulate-fixture': simulateFixture,
  adopt: adoptGame,
  release: releaseGame,
};
