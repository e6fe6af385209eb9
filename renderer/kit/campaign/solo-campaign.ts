import { useHost } from '../connection/host';
import { useSolo } from '../game/solo';
import { useNavigation } from '../navigation/navigation';

/** Goes on with a game's solo campaign, or begins one if none is under way. */
export function useSoloCampaign(): (kind: string) => Promise<void> {
  const host = useHost();
  const navigation = useNavigation();
  const { cards } = useSolo();
  return async (kind) => {
    const campaign = await host.ask({ type: 'solo-campaign', kind, cards: cards.value });
    if (campaign?.game) await navigation.play(campaign.game, true);
    else if (campaign) await navigation.go(`#/campaign/${campaign.id}`);
  };
}
