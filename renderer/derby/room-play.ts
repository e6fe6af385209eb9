import type { Derby } from '../../rules/derby';
import { routesFor } from '../../rules/derby/advice/route';
import { useOpenGame } from '../app/open-game';
import { useAfterwards } from '../table/afterwards';
import { useRoomNames } from '../table/room-names';
import { outlookOf } from './board/outlook';
import type { Plan } from './board/plan-layer';
import { forTheRoom } from './room-names';
import { boutOf } from './telling';

/** The bout as the room sees it, on a wall or on a table: with short names, and the route that is proposed. */
export function useRoomPlay() {
  const scenery = forTheRoom(useOpenGame<Derby>().value.scenery);
  const play = useRoomNames<Derby>((open) => ({ ...open, scenery }));
  const plan = useAfterwards<Derby, Plan>((now) => {
    const [question, stride] = [now.asking?.question, now.view.activation?.stride];
    if (question?.for !== 'route' || !stride) return null;
    const ends = routesFor(now.view, stride).map(({ end }) => end);
    return outlookOf(boutOf(now), stride, question.proposal?.lanes ?? [], ends).plan;
  });
  return { play, plan };
}
