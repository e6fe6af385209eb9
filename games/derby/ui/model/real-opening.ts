import { computed } from 'vue';
import { moverOf } from '../../rules/bout';
import { thrustChoices } from '../../rules/activation/thrust';
import { reasonFor } from '../../rules/advice/reasons';
import { presetOf } from '../../rules/presets';
import { rinkKeys } from './shortcuts';
import { useOpenBout } from './open-bout';

/** What a coach with a real deck may say before her cards: a change of thrust, and a strategy card from the deck. */
export function useRealOpening() {
  const { play, bout, command } = useOpenBout();

  return computed(() => {
    const { asking, view } = play.value;
    if (!view.activation || !asking || !['speed', 'strategy'].includes(asking.question.for)) return null;
    const { thrust, fromDeck, stage } = view.activation;
    const choices = stage === 'speed' ? thrustChoices(bout.value, moverOf(view)) : [];
    const onThrust = (to: number) => command({ do: 'thrust', thrust: to });
    const onDeck = () => command({ do: 'from-deck', fromDeck: !fromDeck });
    const hasDeck = presetOf(bout.value).speedCard !== 'either';
    return {
      reason: reasonFor(bout.value, asking.question),
      /** The props and listeners of a `ThrustControl`. */
      control: { thrust, fromDeck, hasDeck, choices, onThrust, onDeck },
      actions: [
        { ...rinkKeys.moreThrust, run: () => onThrust(thrust + 1) },
        { ...rinkKeys.lessThrust, run: () => onThrust(thrust - 1) },
        { ...rinkKeys.fromDeck, disabled: !hasDeck, run: onDeck },
      ],
    };
  });
}
