import { useEventListener } from '@vueuse/core';
import { ref, watchEffect } from 'vue';
import { useHost } from '../../app/host';
import { useNavigation } from '../navigation';
import { gameAt, isPrinting } from './address';

/** The bots and the clock wait while the Print page hides their game. What the umpire had paused stays paused. */
export function useHeldPlay(): void {
  const host = useHost();
  const navigation = useNavigation();

  // The host's pause would outlast the tab, and no other tab would know to end it.
  const isGone = ref(false);
  useEventListener(['pagehide', 'pageshow'], ({ type }) => (isGone.value = type === 'pagehide'));

  function hold(isRunning: () => boolean, pause: (game: string, paused: boolean) => unknown): void {
    /** The game in which it was paused from here. */
    const heldIn = ref<string | null>(null);
    watchEffect(
      () => {
        const game = host.live?.game.id;
        if (!game || host.link.is !== 'up') return;
        const isHeld = heldIn.value === game;
        const isHidden = !isGone.value && isPrinting(navigation.hash) && gameAt(navigation.hash) === game;
        if (isHidden ? !isHeld && isRunning() : isHeld) {
          heldIn.value = isHidden ? game : null;
          pause(game, isHidden);
        }
      },
      // Going home closes the game, and it must be let go before that.
      { flush: 'sync' },
    );
  }

  hold(
    () => host.live?.snapshot.hasBots === true && host.pace !== 'paused',
    (game, paused) => host.tell({ type: 'pace', game, pace: paused ? 'paused' : 'playing' }),
  );
  hold(
    () => host.clock?.running === true,
    (game, paused) => host.clock && host.tell({ type: 'pause', game, paused }),
  );
}
