import { shallowRef, watch } from 'vue';
import type { InPlay } from '../app/open-game';
import { endEveryGlide } from '../ui/glides';
import { useNextFrame } from '../ui/next-frame';
import { timing } from './stage';

/** Whether the last answer came hard on the heels of the one before. */
export const isHurried = shallowRef(false);

/** Once cards are coming quickly, pieces that are still on their way jump to where they are going. */
export function useCatchingUp(play: () => InPlay): void {
  const catchUp = useNextFrame<null>(endEveryGlide);
  let answeredAt = -Infinity;
  watch(
    () => play().fresh,
    (fresh) => {
      const now = performance.now();
      const byPerson = fresh.some(({ by }) => by === 'person');
      isHurried.value = byPerson && now - answeredAt < timing.hurried;
      if (byPerson) answeredAt = now;
      const isCard = () =>
        fresh.some(({ events }) => events.some((event) => play().screens.turned(play(), event)));
      if (isHurried.value && isCard()) catchUp(null);
    },
  );
}
