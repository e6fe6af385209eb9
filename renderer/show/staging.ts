import { onScopeDispose, shallowRef, watch } from 'vue';
import { useOpenGame } from '../app/open-game';
import type { Moment } from './moment';

/** Once play has gone on, a moment stays only until it has had so many milliseconds. */
const leastShown = 1400;

/** The moment to show now. Moments never queue: a new one takes the stage, so the show cannot fall behind the cards. */
export function useStaging() {
  const play = useOpenGame();
  const staged = shallowRef<(Moment & { revision: number; since: number }) | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function clear(): void {
    clearTimeout(timer);
    staged.value = null;
  }
  function clearIn(wait: number): void {
    clearTimeout(timer);
    timer = setTimeout(clear, wait);
  }
  onScopeDispose(clear);

  watch(
    () => play.value.revision,
    (revision) => {
      const { fresh, screens } = play.value;
      const moment = fresh
        .map((line) => screens.momentOf(play.value, line))
        .findLast((each) => each !== null);
      const now = performance.now();
      if (moment) {
        staged.value = { ...moment, revision, since: now };
        clearIn(moment.lasts);
      } else if (fresh.length === 0) clear();
      else if (staged.value && fresh.some(({ by }) => by !== 'bot' && by !== 'dealer'))
        clearIn(staged.value.since + Math.min(leastShown, staged.value.lasts) - now);
    },
  );
  return { staged, clear };
}
