// For the model of a choice that has a control of its own, such as a route. Such a model gives `actions`, which the
// Console runs by their keys and both screens lay out as buttons.
import { type Ref, ref, shallowReactive, watch, type WatchSource } from 'vue';
import { isAnothersStep } from '../game/focus';
import { useActions, useOpenGame } from '../game/open-game';
import type { Action } from '../input/actions';

export interface ChoiceAction extends Action {
  /** Whether it is drawn as the gold button, which is the one that Enter takes. */
  primary?: boolean;
}

/**
 * What a person has picked for a choice but not yet sent, and a function that clears it. It is also cleared whenever
 * `about` changes, at once, so that a fast typist's next key never meets the last question's selection.
 */
export function useSelection<T extends object>(blank: T, about: WatchSource): [T, () => void] {
  const selection = shallowReactive({ ...blank });
  const clear = () => void Object.assign(selection, blank);
  watch(about, clear, { flush: 'sync' });
  return [selection, clear];
}

/** Goes up whenever what this screen asks may have changed, which another seat's answer beside it does not. */
export function useOccasion(): Readonly<Ref<number>> {
  const play = useOpenGame();
  const occasion = ref(0);
  watch(
    play,
    (now, before) => {
      const hasChanged = now.revision !== before.revision || now.asking?.number !== before.asking?.number;
      if (hasChanged && !isAnothersStep(now, before)) occasion.value += 1;
    },
    { flush: 'sync' },
  );
  return occasion;
}

/** Answers the open question, and says whether the answer was taken. */
export function useAnswer(): (answer: unknown) => Promise<boolean> {
  const play = useOpenGame();
  const actions = useActions();
  return async (answer) => play.value.asking !== null && actions.answer(play.value.asking.number, answer);
}

/** Runs the action that has this key. The result is false if there is none, or if the action gives false. */
export function runKey(actions: Action[], key: string): boolean | Promise<boolean> {
  const action = actions.find(({ keys, disabled }) => !disabled && keys?.includes(key));
  const result = action ? action.run(key) : false;
  return result instanceof Promise ? result : result !== false;
}

/** -1 for the left and up arrows, and 1 for the others. */
export const arrowStep = (key?: string): number => (key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1);
