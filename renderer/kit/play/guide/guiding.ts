import { useEventListener } from '@vueuse/core';
import type { Task } from '../../../../protocol/guide';
import type { RequestOf } from '../../../../protocol/requests';
import { useHost } from '../../connection/host';
import { useOpenGame } from '../../game/open-game';
import { readKey } from '../../input/keystroke';
import { isDialogOpen, isField } from '../../widgets/focus';

/** The guide's own two keys, which it takes before the game can. */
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

  useEventListener(
    'keydown',
    (event) => {
      const { is } = task();
      if (is !== 'skip' && is !== 'rejoin') return;
      if (readKey(event) !== (is === 'skip' ? ' ' : 'Backspace') || event.altKey) return;
      if (isField(event.target) || isDialogOpen()) return;
      if (is === 'skip' && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) void order(is);
    },
    { capture: true },
  );

  return order;
}
