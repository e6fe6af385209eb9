import type { BogATen } from '../../rules/bog-a-ten';
import { crewAt, isCharted } from '../../rules/bog-a-ten/play';
import { useOpenGame } from '../app/open-game';
import { useAfterwards } from '../table/afterwards';
import { useRoomNames } from '../table/room-names';
import type { Plan } from './board/plan-layer';
import { openPlan } from './console/destinations';
import { forTheRoom, withBriefCreatures } from './room-names';

/** The game as a Table shows it, on a wall or lying flat, and the reach of whoever is choosing a move. */
export function useRoomPlay() {
  const scenery = withBriefCreatures(useOpenGame<BogATen>().value.scenery);
  const play = useRoomNames<BogATen>((open) => forTheRoom({ ...open, scenery }));
  const plan = useAfterwards<BogATen, Plan>(({ view, asking }) =>
    asking?.question.for === 'move' && isCharted(scenery)
      ? openPlan(scenery, crewAt(view, asking.question.seat))
      : null,
  );
  return { play, plan };
}
