import { computed, ref, shallowRef, watch } from 'vue';
import type { CampaignCard } from '../../../protocol/campaigns';
import type { GameCard, Unreadable } from '../../../protocol/messages';
import { useHost } from '../../app/host';
import { useNotice } from '../../app/notice';

export type Listed = GameCard | Unreadable;

/** The campaigns, and the one-off games a page at a time. */
export function useGames() {
  const host = useHost();
  const notice = useNotice();
  const campaigns = shallowRef<CampaignCard[]>([]);
  const games = shallowRef<Listed[] | null>(null);
  const more = ref(false);

  async function load(kept: Listed[] = []): Promise<void> {
    const [page, cards] = await Promise.all([
      host.ask({ type: 'list', skip: kept.length }),
      host.ask({ type: 'campaigns' }),
    ]);
    if (!page || !cards) return;
    campaigns.value = cards;
    games.value = [...kept, ...page.games];
    more.value = page.more;
  }

  async function rename(game: Listed, name: string): Promise<boolean> {
    const done = await host.tell({ type: 'rename', game: game.id, name });
    if (done) await load();
    return done;
  }

  async function setBinned(game: Listed, binned: boolean): Promise<void> {
    if (!(await host.tell({ type: 'bin', game: game.id, binned }))) return;
    notice.clear();
    if (binned)
      notice.say(`"${game.name}" is in the bin.`, { label: 'Undo', run: () => setBinned(game, false) });
    await load();
  }

  /** The unfinished game that was played last, in a campaign or not. */
  const latest = computed(() => {
    const own = campaigns.value.flatMap(({ name, unfinished }) =>
      unfinished ? { ...unfinished, campaign: name } : [],
    );
    const oneOffs = (games.value ?? []).flatMap((game) =>
      'view' in game && !game.outcome ? { ...game, campaign: null } : [],
    );
    return [...own, ...oneOffs].sort((a, b) => b.playedAt.localeCompare(a.playedAt))[0];
  });

  watch([() => host.link.is, () => host.status.damage], () => host.link.is === 'up' && load(), {
    immediate: true,
  });
  return {
    campaigns,
    games,
    latest,
    more,
    reload: () => load(),
    loadMore: () => load(games.value ?? []),
    rename,
    setBinned,
  };
}
