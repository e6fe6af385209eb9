import { computed, type ComputedRef } from 'vue';
import type { GameTypes } from '../../../engine/game';
import { type InPlay, provideOpenGame, useOpenGame } from '../game/open-game';

/** The open game with shorter names in it, for this component and all within it, so that every part agrees on them. */
export function useRoomNames<S extends GameTypes>(
  renamed: (play: InPlay<S>) => InPlay<S>,
): ComputedRef<InPlay<S>> {
  const open = useOpenGame<S>();
  const play = computed(() => renamed(open.value));
  provideOpenGame(() => {
    const { game, staticData, lines, fresh, replay } = play.value;
    return { game: { ...game, staticData }, snapshot: play.value, lines, fresh, replay };
  }, useOpenGame().value.screens);
  return play;
}
