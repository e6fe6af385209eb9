import type { Derby } from '../../rules';
import { routesFor } from '../../rules/advice/route';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { useAfterwards } from '../../../../renderer/kit/table/afterwards';
import { useRoomNames } from '../../../../renderer/kit/table/room-names';
import { outlookOf } from '../board/outlook';
import type { Plan } from '../board/plan-layer';
import { forTheRoom } from './room-names';
import { boutOf } from './telling';

/** The bout as the room sees it, on a wall or on a table: with short names, and the route that is proposed. */
export function useRoomPlay() {
  const staticData = forTheRoom(useOpenGame<Derby>().value.staticData);
  const play = useRoomNames<Derby>((open) => ({ ...open, staticData }));
  const plan = useAfterwards<Derby, Plan>((now) => {
    const [question, stride] = [now.asking?.question, now.view.activation?.stride];
    if (question?.for !== 'route' || !stride) return null;
    const ends = routesFor(now.view, stride).map(({ end }) => end);
    return outlookOf(boutOf(now), stride, question.proposal?.lanes ?? [], ends).plan;
  });
  return { play, plan };
}
