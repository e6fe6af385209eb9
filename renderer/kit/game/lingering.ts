import { refAutoReset } from '@vueuse/core';
import { watch } from 'vue';
import type { GameTypes } from '../../../engine/game';
import { type InPlay, useOpenGame } from './open-game';

/** How long a scene that is over stays up, in milliseconds. */
const lingering = 3500;

/** Holds what a step has just shown for a while. `found` gives null to let it go, and undefined to keep it. */
export function useLingering<S extends GameTypes, T>(found: (play: InPlay<S>) => T | null | undefined) {
  const play = useOpenGame<S>();
  const held = refAutoReset<T | null>(null, lingering);
  watch(
    () => play.value.revision,
    () => {
      const now = play.value.fresh.length > 0 ? found(play.value) : null;
      if (now !== undefined) held.value = now;
    },
  );
  return held;
}
