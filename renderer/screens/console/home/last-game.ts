import { computed, shallowRef } from 'vue';
import type { GameCard } from '../../../../protocol/messages';
import { useFollowing } from '../../../kit/connection/connected';
import { useHost } from '../../../kit/connection/host';

export type LastGame = Pick<GameCard, 'id' | 'kind' | 'staticData' | 'view'>;

/** The game of a kind whose players are likeliest to want another: the open one, or else the last that was played. */
export function useLastGame(kind: () => string) {
  const host = useHost();
  const listed = shallowRef<LastGame[]>([]);
  useFollowing(async () => {
    const list = await host.ask({ type: 'list', skip: 0 });
    listed.value = list?.games.filter((game) => 'view' in game) ?? [];
  });

  return computed(() => {
    const { live } = host;
    const isPeoples = live && !live.game.goal && !live.snapshot.guidance;
    const open = isPeoples ? [{ ...live.game, view: live.snapshot.view }] : [];
    return [...open, ...listed.value].find((game) => game.kind === kind()) ?? null;
  });
}
