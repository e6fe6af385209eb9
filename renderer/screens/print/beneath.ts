import { computed, nextTick, watch } from 'vue';
import { useRouter } from 'vue-router';
import { useHost } from '../../kit/connection/host';
import { useNavigation } from '../../kit/navigation/navigation';
import { beneath, gameAt } from '../../kit/navigation/print-address';

/** The bots and the clock wait while the Print page hides their game. */
export function useHeldPlay(): void {
  const host = useHost();
  const navigation = useNavigation();
  const openGame = () => (host.link.is === 'up' ? host.live?.game.id : undefined);

  watch(
    () => (navigation.page === 'print' && gameAt(navigation.hash) === openGame() ? openGame() : undefined),
    (hidden, wasHidden) => {
      const game = hidden ?? wasHidden;
      if (game && game === openGame()) void host.tell({ type: 'hold', game, held: game === hidden });
    },
    // Going home closes the game, and it must be let go before that.
    { flush: 'sync', immediate: true },
  );
}

/**
 * A page with a form is kept alive while the Print page is up. This gives the key for its `KeepAlive`, which changes
 * only when the user goes somewhere else, and restores what `KeepAlive` does not: open dialogs, scrolling and focus.
 */
export function usePageBeneath() {
  const router = useRouter();
  const navigation = useNavigation();
  const key = computed(() => {
    const { name, params } = router.resolve(beneath(navigation.hash).slice(1));
    return [name, params.id, params.game].join();
  });

  let restore = () => {};
  function hide(): void {
    const [left, focus, top] = [key.value, document.activeElement, scrollY];
    navigation.help = null;
    const dialogs = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')];
    for (const dialog of dialogs) dialog.close();
    restore = () => {
      if (key.value !== left) return;
      for (const dialog of dialogs) if (dialog.isConnected) dialog.showModal();
      scrollTo({ top });
      if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
    };
  }
  watch(
    () => navigation.page === 'print',
    (isPrinting) => (isPrinting ? hide() : nextTick(restore)),
  );
  return key;
}
