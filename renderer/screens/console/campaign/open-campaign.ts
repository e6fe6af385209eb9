import { shallowRef } from 'vue';
import { same } from '../../../../engine/json';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { useRefresh } from '../../../kit/connection/refresh';
import { useHost } from '../../../kit/connection/host';
import { useNotice } from '../../../kit/connection/notice';
import { campaignScreens } from '../../../kit/game/catalogue';
import { useNavigation } from '../../../kit/navigation/navigation';

/** One campaign, as the host last gave it. */
export function useOpenCampaign(id: string) {
  const host = useHost();
  const notice = useNotice();
  const navigation = useNavigation();
  const campaign = shallowRef<OpenCampaign | null>(null);

  /** While this window deletes the campaign it must not reload it, or it would report it as missing. */
  let isRemoving = false;

  const reload = useRefresh(async () => {
    if (isRemoving) return;
    const found = await host.ask({ type: 'campaign', campaign: id });
    // The page chooses its season as the campaign arrives, and needs the campaign's screens for that.
    if (found) await campaignScreens.load(found.kind);
    if (!found && host.link.is === 'up' && navigation.hash.includes(id)) navigation.go('#/');
    else if (found && !same(found, campaign.value)) campaign.value = found;
  });

  async function rename(name: string): Promise<boolean> {
    const done = await host.tell({ type: 'rename-campaign', campaign: id, name });
    if (done) await reload();
    return done;
  }

  async function remove(): Promise<void> {
    const setBinned = (binned: boolean) => host.tell({ type: 'bin-campaign', campaign: id, binned });
    isRemoving = true;
    isRemoving = await setBinned(true);
    if (!isRemoving) return;
    navigation.go('#/');
    notice.say(`"${campaign.value?.name}" is in the bin.`, {
      label: 'Undo',
      run: async () => (await setBinned(false)) && navigation.go(`#/campaign/${id}`),
    });
  }

  return { campaign, reload, rename, remove };
}
