import { computed } from 'vue';
import type { Derby } from '../../rules';
import { moverOf } from '../../rules/bout';
import type { Command } from '../../rules/umpire/commands';
import { thrustChoices } from '../../rules/activation/opening';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { boutOf } from './telling';

/** What a coach with a real deck may say before her cards: a change of thrust, and a strategy card from the deck. */
export function useRealOpening() {
  const play = useOpenGame<Derby>();
  const { command } = useActions<Command>();

  const now = computed(() => {
    const { asking, view } = play.value;
    if (!view.activation || !['speed', 'strategy'].includes(asking?.question.for ?? '')) return null;
    const { thrust, fromDeck, stage } = view.activation;
    return {
      thrust,
      fromDeck,
      choices: stage === 'speed' ? thrustChoices(boutOf(play.value), moverOf(view)) : [],
    };
  });

  const setThrust = (thrust: number) => command({ do: 'thrust', thrust });

  /** `=` is where `+` is, without Shift. */
  function key(pressed: string): boolean | Promise<boolean> {
    if (!now.value) return false;
    if (pressed === '/') return command({ do: 'from-deck', fromDeck: !now.value.fromDeck });
    return ['+', '=', '-'].includes(pressed) && setThrust(now.value.thrust + (pressed === '-' ? -1 : 1));
  }

  return { now, setThrust, key };
}
