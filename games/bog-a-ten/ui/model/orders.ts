import type { Seat } from '../../../../engine/game';
import { isRefusal } from '../../../../engine/refusal';
import { hurries } from '../../rules/gambles/hurry';
import { isCharted, type StaticData } from '../../rules/play';
import type { Crew, State } from '../../rules/state';
import type { Move } from '../../rules/turn/move-schema';
import { hasOrderToWithdraw } from '../../rules/turn/orders';
import type { BogATen } from '../../rules';
import type { InPlay } from '../../../../renderer/kit/game/open-game';
import { forecast, onTheSpot } from './forecast';
import { placeName } from '../../rules/words/phrases';

/** An order that waits to be carried out, in the words of the button that gave it. */
export function orderInWords(
  staticData: StaticData,
  crew: Crew,
  order: Move,
): [action: string, detail: string] {
  if (order.move === 'report') {
    const where = order.on === 'exit' ? 'the exit' : placeName(staticData.chart, { on: order.on, beach: 0 });
    return [`${order.swim ? 'Swim' : hurries(order) ? 'Full steam' : 'Move'} to ${where}`, ''];
  }
  if (!isCharted(staticData)) return onTheSpot(staticData, crew, order, null);
  const outlook = forecast(staticData, crew, order);
  return isRefusal(outlook) ? ['Choose again', outlook.refused] : [outlook.action, outlook.detail];
}

/** B6. A crew that can only go on over the stones has nothing else to choose. */
export const canRethink = (staticData: StaticData, view: State, crew: Crew): boolean =>
  view.phase === 'movement' && hasOrderToWithdraw(staticData, crew);

/** One of the people's crews in a part of the turn that all play at once. */
export interface Caller {
  seat: Seat;
  crew: Crew;
  isAwaited: boolean;
}

/** Those who are being asked at once, with those who have given their orders or turned their cards. Empty unless there are several. */
export function callersIn({ view, askings }: Pick<InPlay<BogATen>, 'view' | 'askings'>): Caller[] {
  const asked = askings.filter(({ question }) =>
    ['move', 'encounter', 'size', 'react'].includes(question.for),
  );
  const callers = view.crews.flatMap((crew, seat): Caller[] => {
    const isAwaited = asked.some(({ question }) => question.seat === seat);
    const hasAnswered = crew.order !== null || (crew.closed && asked[0]?.question.type === 'chance');
    return crew.player === 'person' && (isAwaited || hasAnswered) ? [{ seat, crew, isAwaited }] : [];
  });
  return asked.length > 0 && callers.length > 1 ? callers : [];
}
