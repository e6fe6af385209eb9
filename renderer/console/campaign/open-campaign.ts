import { shallowRef } from 'vue';
import type { OpenCampaign } from '../../../protocol/campaigns';
import { whenConnected } from '../../app/connected';
import { useHost } from '../../app/host';
import { useNotice } from '../../app/notice';
import { useNavigation } from '../navigation';

/** One campaign, as the host last gave it. */
export function useOpenCampaign(id: string) {
  const host = useHost();
  const notice = useNotice();
  const navigation = useNavigation();
  const campaign = shallowRef<OpenCampaign | null>(null);

  async function reload(): Promise<void> {
    const found = await host.ask({ type: 'campaign', campaign: id });
    if (found) campaign.value = found;
    else if (host.link.is === 'up') navigation.go('#/');
  }
  whenConnected(reload);

  async function rename(name: string): Promise<boolean> {
    const done = await host.tell({ type: 'rename-campaign', campaign: id, name });
    if (done) await reload();
    return done;
  }

  async function remove(): Promise<void> {
    const setBinned = (binned: boolean) => host.tell({ type: 'bin-campaign', campaign: id, binned });
    if (!(await setBinned(true))) return;
    navigation.go('#/');
    notice.say(`"${campaign.value?.name}" is in the bin.`, {
      label: 'Undo',
      run: async () => (await setBinned(false)) && navigation.go(`#/campaign/${id}`),
    });
  }

  return { campaign, reload, rename, remove };
}
