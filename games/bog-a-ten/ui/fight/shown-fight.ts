import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { isChart } from '../../rules/chart/chart';
import { standingPoint } from '../../rules/crew';
import type { Clash } from '../../rules/rivalry/clash';
import type { Fight } from '../../rules/state';
import { useLingering } from '../../../../renderer/kit/game/lingering';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';

/**
 * The fight or the clash of crews to show, and the half of the board to show it in. The room sees how one ended
 * before the next begins. Whoever is typing needs the next at once, and needs the board for a move.
 */
export function useShownFight(audience: 'room' | 'typist') {
  const play = useOpenGame<BogATen>();
  const justEnded = useLingering<BogATen, Fight | Clash>(({ view }) => view.lastClash ?? view.lastFight);

  return computed(() => {
    const { view, staticData, outcome } = play.value;
    const { chart } = staticData;
    const ended = audience === 'room' || view.phase !== 'movement' ? justEnded.value : null;
    const going = view.fight ?? (view.clash?.measured ? view.clash : null);
    const fight = audience === 'room' ? (ended ?? going) : (going ?? ended);
    const crew = fight && view.crews[fight.seat];
    if (!crew || outcome) return null;
    const atTop = isChart(chart) && standingPoint(chart, crew)[1] > chart.height / 2;
    return { fight, crew, atTop };
  });
}
