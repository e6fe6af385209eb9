import { computed, ref, shallowRef } from 'vue';
import { same } from '../../../../engine/json';
import type { CampaignCard } from '../../../../protocol/campaigns';
import type { GameCard, ResultOf, Unreadable } from '../../../../protocol/messages';
import { useRefresh } from '../../../kit/connection/refresh';
import { useHost } from '../../../kit/connection/host';
import { useNotice } from '../../../kit/connection/notice';

export type Listed = GameCard | Unreadable;

/** The campaigns, and the one-off games a page at a time. */
export function useGames() {
  const host = useHost();
  const notice = useNotice();
  const campaigns = shallowRef<CampaignCard[]>([]);
  const games = shallowRef<Listed[] | null>(null);
  const more = ref(false);

  /** How many pages of games are shown, so that a refresh does not drop the older ones. */
  let pages = 1;

  async function listGames(): Promise<ResultOf<'list'> | undefined> {
    const listed: ResultOf<'list'> = { games: [], more: true };
    for (let i = 0; i < pages && listed.more; i++) {
      const page = await host.ask({ type: 'list', skip: listed.games.length });
      if (!page) return undefined;
      listed.games.push(...page.games);
      listed.more = page.more;
    }
    return listed;
  }

  const load = useRefresh(async () => {
    const [listed, cards] = await Promise.all([listGames(), host.ask({ type: 'campaigns' })]);
    if (!listed || !cards) return;
    campaigns.value = cards;
    // Keeping the same object saves repainting a tile's picture.
    games.value = listed.games.map((game) => games.value?.find((known) => same(known, game)) ?? game);
    more.value = listed.more;
  });

  function loadMore(): Promise<void> {
    pages += 1;
    return load();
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

  return { campaigns, games, latest, more, reload: load, loadMore, rename, setBinned };
}
