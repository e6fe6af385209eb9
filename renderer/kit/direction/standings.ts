import { assertDefined } from '../../../engine/refusal';
import type { OpenCampaign } from '../../../protocol/campaigns';
import type { Overlay } from '../../../protocol/direction';
import { campaignScreens } from '../game/catalogue';

/** The overlay that shows a season's standings: the latest, unless another is given. The campaign's screens must have been loaded. */
export function standingsOf(campaign: OpenCampaign, season?: number): Overlay {
  const screens = assertDefined(campaignScreens.get(campaign.kind), "a campaign's screens");
  const sheet = screens.sheet(campaign, season ?? screens.seasonsIn(campaign.plan));
  return { is: 'campaign', campaign: campaign.id, title: campaign.name, sheet };
}
