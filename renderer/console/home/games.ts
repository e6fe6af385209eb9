import { ref, shallowRef, watch } from 'vue';
import type { GameCard, Unreadable } from '../../../protocol/messages';
import { useHost } from '../../app/host';
import { useNotice } from '../../app/notice';

export type Listed = GameCard | Unreadable;

/** The stored games, or those in the bin, a page at a time. */
export function useGames() {
  const host = useHost();
  const notice = useNotice();
  const inBin = ref(false);
  const games = shallowRef<Listed[] | null>(null);
  const more = ref(false);

  async function load(kept: Listed[] = []): Promise<void> {
    const page = await host.ask({ type: 'list', bin: inBin.value, skip: kept.length });
    if (!page) return;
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
      notice.say(`"${game.name}" is in Deleted games.`, { label: 'Undo', run: () => setBinned(game, false) });
    await load();
  }

  watch([inBin, () => host.link.is, () => host.status.damage], () => host.link.is === 'up' && load(), {
    immediate: true,
  });

  return { games, inBin, more, loadMore: () => load(games.value ?? []), rename, setBinned };
}
