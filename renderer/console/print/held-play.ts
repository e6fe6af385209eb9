import { useSessionStorage } from '@vueuse/core';
import { watchEffect } from 'vue';
import { useHost } from '../../app/host';
import { useNavigation } from '../navigation';
import { gameAt, isPrinting } from './address';

/** The bots and the clock wait while the Print page hides their game. What the umpire had paused stays paused. */
export function useHeldPlay(): void {
  const host = useHost();
  const navigation = useNavigation();

  function hold(name: string, isRunning: () => boolean, pause: (game: string, paused: boolean) => unknown) {
    /** The game in which it was paused from here. It outlasts a reload, as the pause does. */
    const heldIn = useSessionStorage(`turncard-held-${name}`, '');
    watchEffect(
      () => {
        const game = host.live?.game.id;
        if (!game || host.link.is !== 'up') return;
        const isHeld = heldIn.value === game;
        const isHidden = isPrinting(navigation.hash) && gameAt(navigation.hash) === game;
        if (isHidden ? !isHeld && isRunning() : isHeld) {
          heldIn.value = isHidden ? game : '';
          pause(game, isHidden);
        }
      },
      // Going home closes the game, and it must be let go before that.
      { flush: 'sync' },
    );
  }

  hold(
    'bots',
    () => host.live?.snapshot.hasBots === true && host.pace !== 'paused',
    (game, paused) => host.tell({ type: 'pace', game, pace: paused ? 'paused' : 'playing' }),
  );
  hold(
    'clock',
    () => host.clock?.running === true,
    (game, paused) => host.clock && host.tell({ type: 'pause', game, paused }),
  );
}
