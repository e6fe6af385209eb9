import { shallowRef, watch } from 'vue';
import type { GameTypes } from '../../../engine/game';
import { type InPlay, useOpenGame } from '../game/open-game';

/** Something for the open question that is worked out a moment late, so that the answer before it is shown first. */
export function useAfterwards<S extends GameTypes, T>(workOut: (play: InPlay<S>) => T | null) {
  const play = useOpenGame<S>();
  const result = shallowRef<T | null>(null);
  watch(
    () => play.value.revision,
    (_, __, onCleanup) => {
      const timer = setTimeout(
        () => (result.value = play.value.asking?.forPerson ? workOut(play.value) : null),
        600,
      );
      result.value = null;
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return result;
}
