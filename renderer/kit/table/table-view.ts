import { shallowRef, watch } from 'vue';
import type { GameTypes } from '../../../engine/game';
import type { InPlay } from '../game/open-game';
import { type ShortNames, useShortNames } from './short-names';

/** Milliseconds. A preview can be slow to work out, and the answer before it must be shown first. */
const previewDelay = 600;

/** The open game as a Table shows it: with short names, and a preview of the move that a person is being asked for. */
export function useTableView<S extends GameTypes, Preview>(
  names: ShortNames<S>,
  previewOf: (play: InPlay<S>) => Preview | null,
) {
  const play = useShortNames(names);
  const preview = shallowRef<Preview | null>(null);
  const workOut = () => (preview.value = play.value.asking?.forPerson ? previewOf(play.value) : null);
  watch(
    () => play.value.revision,
    (_, __, onCleanup) => {
      preview.value = null;
      const timer = setTimeout(workOut, previewDelay);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return { play, preview };
}
