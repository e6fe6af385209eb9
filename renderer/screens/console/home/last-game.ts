import { computed } from 'vue';
import type { GameCard } from '../../../../protocol/messages';
import { useReply } from '../../../kit/connection/refresh';
import { useHost } from '../../../kit/connection/host';

export type LastGame = Pick<GameCard, 'id' | 'kind' | 'staticData' | 'view'>;

/** The game of a kind whose players are likeliest to want another: the open one, or else the last that was played. */
export function useLastGame(kind: () => string) {
  const host = useHost();
  const [list] = useReply({ type: 'list', skip: 0 });

  return computed((): LastGame | null => {
    const { live } = host;
    const isOrdinary = live && !live.game.goal && !live.snapshot.guidance;
    const open = isOrdinary ? [{ ...live.game, view: live.snapshot.view }] : [];
    const saved = list.value?.games.filter((game) => 'view' in game) ?? [];
    return [...open, ...saved].find((game) => game.kind === kind()) ?? null;
  });
}
