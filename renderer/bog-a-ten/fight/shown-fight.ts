import { computed } from 'vue';
import type { BogATen } from '../../../rules/bog-a-ten';
import { standingPoint } from '../../../rules/bog-a-ten/crew';
import type { Fight } from '../../../rules/bog-a-ten/state';
import { useLingering } from '../../app/lingering';
import { useOpenGame } from '../../app/open-game';

/**
 * The fight to show, and the half of the board to show it in. The room sees how one fight ended before the
 * next begins. Whoever is typing needs the next at once, and needs the board for a move.
 */
export function useShownFight(audience: 'room' | 'typist') {
  const play = useOpenGame<BogATen>();
  const justEnded = useLingering<BogATen, Fight>(({ view }) => view.lastFight);

  return computed(() => {
    const { view, scenery, outcome } = play.value;
    const ended = audience === 'room' || view.phase !== 'movement' ? justEnded.value : null;
    const fight = audience === 'room' ? (ended ?? view.fight) : (view.fight ?? ended);
    const crew = fight && view.crews[fight.seat];
    if (!crew || outcome) return null;
    const low = standingPoint(scenery.chart, crew)[1] > scenery.chart.height / 2;
    return { fight, crew, atTop: low };
  });
}
