import { computed, type ComputedRef } from 'vue';
import type { Shapes } from '../../engine/game';
import { type InPlay, provideOpenGame, useOpenGame } from '../app/open-game';

/** The open game with shorter names in it, for this component and all within it, so that every part agrees on them. */
export function useRoomNames<S extends Shapes>(
  renamed: (play: InPlay<S>) => InPlay<S>,
): ComputedRef<InPlay<S>> {
  const open = useOpenGame<S>();
  const play = computed(() => renamed(open.value));
  provideOpenGame(() => {
    const { game, scenery, lines, fresh, replay } = play.value;
    return { game: { ...game, scenery }, snapshot: play.value, lines, fresh, replay };
  }, useOpenGame().value.screens);
  return play;
}
