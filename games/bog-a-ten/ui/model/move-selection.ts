import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { crewAt } from '../../rules/play';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';

/**
 * Names the move that this screen is choosing, for a selection to go by. It changes with the crew and the turn, and when
 * an override moves the crew or sinks it. Others' orders leave it alone, as does a repair that comes between.
 */
export function useMoveInHand() {
  const play = useOpenGame<BogATen>();
  return computed<string | null>((before) => {
    const { asking, view } = play.value;
    if (!asking?.forPerson || asking.question.for !== 'move') return view.errand ? (before ?? null) : null;
    const { at, place, integrity, idol, course } = crewAt(view, asking.question.seat);
    return JSON.stringify([asking.question.key, at, place, integrity, idol, course]);
  });
}
