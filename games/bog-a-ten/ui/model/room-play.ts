import type { BogATen } from '../../rules';
import { crewAt, isCharted } from '../../rules/play';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { useAfterwards } from '../../../../renderer/kit/table/afterwards';
import { useRoomNames } from '../../../../renderer/kit/table/room-names';
import type { Plan } from '../board/plan-layer';
import { openPlan } from './destinations';
import { forTheRoom, withBriefCreatures } from './room-names';

/** The game as a Table shows it, on a wall or lying flat, and the reach of whoever is choosing a move. */
export function useRoomPlay() {
  const staticData = withBriefCreatures(useOpenGame<BogATen>().value.staticData);
  const play = useRoomNames<BogATen>((open) => forTheRoom({ ...open, staticData }));
  const plan = useAfterwards<BogATen, Plan>(({ view, asking }) =>
    asking?.question.for === 'move' && isCharted(staticData)
      ? openPlan(staticData, crewAt(view, asking.question.seat))
      : null,
  );
  return { play, plan };
}
