import { useEventListener } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import type { BogATen } from '../../rules';
import { useHintOnBoard } from '../../../../renderer/kit/game/advice';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';

export interface Aiming {
  aim: number[];
  /** The shooter that the arrow keys or a click on a creature will move. */
  chosen: number;
  dragged: { shooter: number; offset: string } | null;
  grab(shooter: number, event: PointerEvent): void;
  sendChosen(foe: number): void;
}

/** The aim being declared. It starts as the proposal, and can be changed by dragging, clicking or arrow keys. */
export function useAiming() {
  const play = useOpenGame<BogATen>();
  const actions = useActions();
  const changed = shallowRef<number[] | null>(null);
  const chosen = ref(0);
  const drag = ref<{ shooter: number; x: number; y: number; zoom: number; offset: string } | null>(null);

  const aim = computed(() => {
    const { asking } = play.value;
    return asking?.forPerson && asking.question.for === 'aim'
      ? (changed.value ?? asking.question.proposal.aim)
      : null;
  });

  function reset(): void {
    changed.value = drag.value = null;
    chosen.value = 0;
  }
  watch(() => play.value.asking?.number, reset, { flush: 'sync' });

  // A hint is always for the aim that was proposed.
  useHintOnBoard(reset, () => ({ aim: aim.value }));

  function sendChosen(foe: number): void {
    if (aim.value && play.value.view.fight?.foes[foe]) changed.value = aim.value.with(chosen.value, foe);
  }

  function grab(shooter: number, { clientX: x, clientY: y, currentTarget }: PointerEvent): void {
    chosen.value = shooter;
    const zoom = (currentTarget instanceof Element && currentTarget.currentCSSZoom) || 1;
    drag.value = { shooter, x, y, zoom, offset: '0' };
  }

  useEventListener('pointermove', ({ clientX, clientY }) => {
    if (!drag.value) return;
    const { x, y, zoom } = drag.value;
    drag.value.offset = `${(clientX - x) / zoom}px ${(clientY - y) / zoom}px`;
  });
  useEventListener('pointercancel', () => (drag.value = null));
  useEventListener('pointerup', ({ clientX, clientY }) => {
    if (!drag.value) return;
    drag.value = null;
    const column = document
      .elementsFromPoint(clientX, clientY)
      .find((element) => element.hasAttribute('data-foe'));
    if (column) sendChosen(Number(column.getAttribute('data-foe')));
  });

  const accept = async () =>
    play.value.asking !== null && actions.answer(play.value.asking.number, { aim: aim.value });

  function key(pressed: string): boolean | Promise<boolean> {
    if (!aim.value) return false;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[pressed];
    if (pressed === 'Enter') return accept();
    if (pressed === 'Escape') reset();
    else if (!step) return false;
    else if (pressed === 'ArrowUp' || pressed === 'ArrowDown')
      chosen.value = (chosen.value + step + aim.value.length) % aim.value.length;
    else sendChosen((aim.value[chosen.value] ?? 0) + step);
    return true;
  }

  const aiming = computed(
    (): Aiming | null =>
      aim.value && { aim: aim.value, chosen: chosen.value, dragged: drag.value, grab, sendChosen },
  );
  return { aiming, accept, key };
}
