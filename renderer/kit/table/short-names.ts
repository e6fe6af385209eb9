import { computed, type ComputedRef } from 'vue';
import type { GameTypes } from '../../../engine/game';
import { type InPlay, provideOpenGame, useOpenGame } from '../game/open-game';

/** How a game shortens its long names, for a screen that the whole room reads. */
export interface ShortNames<S extends GameTypes> {
  inStaticData(staticData: S['staticData']): S['staticData'];
  /** For any names in the view or the questions. */
  inPlay?(play: InPlay<S>): InPlay<S>;
}

/** The open game with short names in it, for this component and all within it, so that every part agrees on them. */
export function useShortNames<S extends GameTypes>(
  names: ShortNames<S>,
  isOn = () => true,
): ComputedRef<InPlay<S>> {
  const open = useOpenGame<S>();
  const shortData = names.inStaticData(open.value.staticData);
  const play = computed(() => {
    if (!isOn()) return open.value;
    const shortened = { ...open.value, staticData: shortData };
    return names.inPlay?.(shortened) ?? shortened;
  });
  provideOpenGame(() => {
    const { game, staticData, lines, fresh, replay } = play.value;
    return { game: { ...game, staticData }, snapshot: play.value, lines, fresh, replay };
  }, useOpenGame().value.screens);
  return play;
}
