import { watch } from 'vue';
import { useHost } from '../../kit/connection/host';
import { useNavigation } from '../../kit/navigation/navigation';
import { gameAt, isPrinting } from '../../kit/print/address';

/** The bots and the clock wait while the Print page hides their game. */
export function useHeldPlay(): void {
  const host = useHost();
  const navigation = useNavigation();
  const openGame = () => (host.link.is === 'up' ? host.live?.game.id : undefined);

  watch(
    () => (isPrinting(navigation.hash) && gameAt(navigation.hash) === openGame() ? openGame() : undefined),
    (hidden, wasHidden) => {
      const game = hidden ?? wasHidden;
      if (game && game === openGame()) void host.tell({ type: 'hold', game, held: game === hidden });
    },
    // Going home closes the game, and it must be let go before that.
    { flush: 'sync', immediate: true },
  );
}
