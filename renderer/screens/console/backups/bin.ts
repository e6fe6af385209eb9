import type { Binned } from '../../../../protocol/maintenance';
import type { Request } from '../../../../protocol/requests';
import { useReply } from '../../../kit/connection/refresh';
import { useHost } from '../../../kit/connection/host';
import { useNotice } from '../../../kit/connection/notice';

/** A binned game's campaign, if that is in the bin too and so must be restored with it. */
export const binnedCampaignOf = (thing: Binned): { name: string } | null =>
  thing.is === 'game' && thing.campaign?.binned ? thing.campaign : null;

export function useBin() {
  const host = useHost();
  const notice = useNotice();
  const [things, load] = useReply({ type: 'binned' });

  async function act(request: Request, done: string): Promise<void> {
    if (await host.tell(request)) notice.say(done);
    await load();
  }

  async function restore(thing: Binned): Promise<void> {
    const { is, id, name } = thing;
    const campaign = binnedCampaignOf(thing);
    const done = await host.ask({ type: 'restore-binned', is, thing: id });
    if (done?.released)
      notice.say(`"${name}" is restored as a one-off game, because its place in the campaign has gone.`);
    else if (done)
      notice.say(campaign ? `"${name}" and "${campaign.name}" are restored.` : `"${name}" is restored.`);
    await load();
  }

  const destroy = ({ is, id, name }: Binned) =>
    act({ type: 'destroy-binned', is, thing: id }, `"${name}" is deleted for good.`);
  const empty = () => act({ type: 'empty-bin' }, 'The bin has been emptied.');

  return { things, restore, destroy, empty };
}
