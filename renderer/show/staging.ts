import { useEventListener } from '@vueuse/core';
import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import type { Line } from '../../protocol/messages';
import { useHost } from '../app/host';
import { useOpenGame } from '../app/open-game';
import { useNextFrame } from '../ui/next-frame';
import type { Moment } from './moment';

/** Once a person has played on, a moment stays only until it has had so many milliseconds. */
const leastShown = 1400;

/**
 * The moment to show now. Moments never queue: a new one takes the stage, so the show cannot fall behind the cards.
 * It is put up a frame after the card that brought it on.
 */
export function useStaging() {
  const host = useHost();
  const play = useOpenGame();
  const staged = shallowRef<(Moment & { since: number }) | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isConsole = host.role === 'console';
  const wanted = computed(() => {
    const { moments, consoleInRoom } = host.preferences;
    const hasTable = host.latest.displays?.outlets.some((outlet) => outlet.hasTable);
    return moments && host.pace !== 'skipping' && (!isConsole || consoleInRoom || !hasTable);
  });

  function clear(): void {
    clearTimeout(timer);
    staged.value = null;
  }

  function clearIn(wait: number): void {
    clearTimeout(timer);
    timer = setTimeout(clear, wait);
  }

  /** A step with no new lines is an undo, a correction or a jump. */
  function follow(fresh: Line[]): void {
    if (fresh.length === 0 || !wanted.value) return clear();
    const moment = fresh.flatMap((line) => play.value.screens.momentOf(play.value, line) ?? []).at(-1);
    const now = performance.now();
    if (moment) {
      staged.value = { ...moment, since: now };
      clearIn(moment.lasts);
    } else if (staged.value && fresh.some(({ by }) => by === 'person'))
      clearIn(staged.value.since + Math.min(leastShown, staged.value.lasts) - now);
  }

  const queue = useNextFrame<Line[]>((steps) => steps.forEach(follow));
  watch(
    () => play.value.revision,
    () => queue(play.value.fresh),
  );
  // Whoever is at the Console needs its board.
  if (isConsole) useEventListener(['keydown', 'pointerdown'], clear, { capture: true });
  onScopeDispose(clear);
  return staged;
}
