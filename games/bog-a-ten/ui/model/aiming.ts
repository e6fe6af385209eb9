import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { useHintOnBoard } from '../../../../renderer/kit/game/advice';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { arrowStep, useAnswer, useSelection } from '../../../../renderer/kit/choices/own-choice';
import type { Action } from '../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { lagoonKeys } from './shortcuts';

export interface Aiming {
  aim: number[];
  /** The shooter that the arrow keys or a click on a creature will move. */
  chosen: number;
  dragged: { shooter: number; offset: string } | null;
  grab(shooter: number, event: PointerEvent): void;
  sendChosen(foe: number): void;
  fire: Action;
  actions: Action[];
}

/** Where a drag began, and how far it has gone as a CSS `translate`. */
type Drag = { shooter: number; x: number; y: number; zoom: number; offset: string };

/** The aim being declared. It starts as the proposal, and can be changed by dragging, clicking or arrow keys. */
export function useAiming() {
  const play = useOpenGame<BogATen>();
  const answer = useAnswer();
  const [selected, reset] = useSelection<{ aim: number[] | null; shooter: number; drag: Drag | null }>(
    { aim: null, shooter: 0, drag: null },
    () => play.value.asking?.number,
  );

  const aim = computed(() => {
    const { asking } = play.value;
    return asking?.forPerson && asking.question.for === 'aim'
      ? (selected.aim ?? asking.question.proposal.aim)
      : null;
  });

  // A hint always advises the proposed aim, so showing it means going back to that.
  useHintOnBoard(reset, () => ({ aim: aim.value }));

  function sendChosen(foe: number): void {
    if (aim.value && play.value.view.fight?.foes[foe]) selected.aim = aim.value.with(selected.shooter, foe);
  }

  function grab(shooter: number, { clientX: x, clientY: y, currentTarget }: PointerEvent): void {
    selected.shooter = shooter;
    const zoom = (currentTarget instanceof Element && currentTarget.currentCSSZoom) || 1;
    selected.drag = { shooter, x, y, zoom, offset: '0' };
  }

  useEventListener('pointermove', ({ clientX, clientY }) => {
    if (!selected.drag) return;
    const { x, y, zoom } = selected.drag;
    selected.drag = { ...selected.drag, offset: `${(clientX - x) / zoom}px ${(clientY - y) / zoom}px` };
  });
  useEventListener('pointercancel', () => (selected.drag = null));
  useEventListener('pointerup', ({ clientX, clientY }) => {
    if (!selected.drag) return;
    selected.drag = null;
    const column = document
      .elementsFromPoint(clientX, clientY)
      .find((element) => element.hasAttribute('data-foe'));
    if (column) sendChosen(Number(column.getAttribute('data-foe')));
  });

  return computed((): Aiming | null => {
    if (!aim.value) return null;
    const { length } = aim.value;
    const { shooter, drag } = selected;
    const target = aim.value[shooter] ?? 0;
    const fire = { ...shortcuts.accept, label: 'Fire as shown', run: () => answer({ aim: aim.value }) };
    const actions: Action[] = [
      fire,
      { ...shortcuts.cancel, run: reset },
      {
        ...lagoonKeys.shooter,
        run: (key) => (selected.shooter = (shooter + arrowStep(key) + length) % length),
      },
      { ...lagoonKeys.target, run: (key) => sendChosen(target + arrowStep(key)) },
    ];
    return { aim: aim.value, chosen: shooter, dragged: drag, grab, sendChosen, fire, actions };
  });
}
