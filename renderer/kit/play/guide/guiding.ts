import type { Task } from '../../../../protocol/guide';
import type { RequestOf } from '../../../../protocol/requests';
import { useHost } from '../../connection/host';
import { useOpenGame } from '../../game/open-game';
import { useShortcuts } from '../../input/actions';
import { guideShortcuts } from './instruction';

/** Gives the function that sends the guide an order, and takes the guide's own keys before card entry can. */
export function useGuiding(task: () => Task) {
  const host = useHost();
  const play = useOpenGame();
  let waiting = false;

  async function order(what: RequestOf<'guide'>['do']): Promise<void> {
    if (waiting) return;
    waiting = true;
    await host.tell({ type: 'guide', game: play.value.game.id, do: what });
    waiting = false;
  }

  useShortcuts(() => {
    const { is } = task();
    return is === 'skip' || is === 'rejoin' ? [{ ...guideShortcuts[is], run: () => order(is) }] : [];
  });

  return order;
}
