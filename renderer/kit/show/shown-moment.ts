import { useEventListener } from '@vueuse/core';
import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import type { Line } from '../../../protocol/messages';
import { useHost } from '../connection/host';
import { useOpenGame } from '../game/open-game';
import { useNextFrame } from '../board/next-frame';
import { isHurried } from './hurry';
import type { Moment } from './moment';
import { Stage, type Staged } from './stage';

/** The moment to show now. It is put up no sooner than a frame after the card that brought it on. */
export function useShownMoment() {
  const host = useHost();
  const play = useOpenGame();
  const staged = shallowRef<Staged<Moment> | null>(null);
  const stage = new Stage<Moment>((now) => (staged.value = now));

  const isConsole = host.role === 'console';
  const wanted = computed(() => {
    const { moments, consoleInRoom } = host.preferences;
    const hasTable = host.latest.displays?.displays.some((display) => display.hasTable);
    return moments && host.pace !== 'skipping' && (!isConsole || consoleInRoom || !hasTable);
  });

  /** A step with no new lines is an undo, a correction or a jump. */
  function follow(fresh: Line[]): void {
    if (fresh.length === 0 || !wanted.value) return stage.clear();
    // A step that skips through several turns has left its earlier moments behind.
    const recent = fresh.filter(({ chapter }) => chapter >= (fresh.at(-1)?.chapter ?? 0) - 1);
    const moments = recent.flatMap((line) => play.value.screens.momentOf(play.value, line) ?? []);
    const byPerson = fresh.some(({ by }) => by === 'person');
    stage.follow(moments.at(-1), { byPerson, hurried: isHurried.value });
  }

  const queue = useNextFrame<Line[]>((steps) => steps.forEach(follow));
  watch(
    () => play.value.revision,
    () => queue(play.value.fresh),
  );
  // The umpire needs to see the Console's board, so any key or click there ends the scene.
  if (isConsole) useEventListener(['keydown', 'pointerdown'], () => stage.clear(), { capture: true });
  onScopeDispose(() => stage.clear());
  return staged;
}
