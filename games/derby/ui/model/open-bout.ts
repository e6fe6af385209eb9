import { computed } from 'vue';
import type { Derby } from '../../rules';
import type { Command } from '../../rules/umpire/commands';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { boutOf } from './telling';

/** The open game with the derby's types, the same as the `Bout` that the rules read, and what can be done in it. */
export function useOpenBout() {
  const play = useOpenGame<Derby>();
  return { play, bout: computed(() => boutOf(play.value)), ...useActions<Command>() };
}

/** On a phone: the seat that it holds. */
export const useOwnSeat = () => (useOpenGame().value.sees[0] === 1 ? 1 : 0);
