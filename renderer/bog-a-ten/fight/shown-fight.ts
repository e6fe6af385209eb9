import { computed, onScopeDispose, ref, watch } from 'vue';
import type { BogATen } from '../../../rules/bog-a-ten';
import { standingPoint } from '../../../rules/bog-a-ten/crew';
import { useOpenGame } from '../../app/open-game';

/** How long a fight that is over stays up, in milliseconds, unless play goes on sooner. */
const lingering = 3500;

/**
 * The fight to show, and the half of the board to show it in. The room sees how one fight ended before the
 * next begins. Whoever is typing needs the next at once, and needs the board for a move.
 */
export function useShownFight(audience: 'room' | 'typist') {
  const play = useOpenGame<BogATen>();
  const justEnded = ref(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  onScopeDispose(() => clearTimeout(timer));

  watch(
    () => play.value.revision,
    () => {
      clearTimeout(timer);
      justEnded.value = play.value.fresh.length > 0 && play.value.view.lastFight !== null;
      if (justEnded.value) timer = setTimeout(() => (justEnded.value = false), lingering);
    },
  );

  return computed(() => {
    const { view, scenery, outcome } = play.value;
    const ended =
      justEnded.value && (audience === 'room' || view.phase !== 'movement') ? view.lastFight : null;
    const fight = audience === 'room' ? (ended ?? view.fight) : (view.fight ?? ended);
    const crew = fight && view.crews[fight.seat];
    if (!crew || outcome) return null;
    const low = standingPoint(scenery.chart, crew)[1] > scenery.chart.height / 2;
    return { fight, crew, atTop: low };
  });
}
