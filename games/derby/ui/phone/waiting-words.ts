import { cardName } from '../../../../engine/cards';
import { listed } from '../../../../engine/words';
import type { Derby } from '../../rules';
import { coachOf, of } from '../../rules/bout';
import { shortName } from '../../rules/words/names';
import type { InPlay } from '../../../../renderer/kit/game/open-game';

/** What a coach who is asked nothing may still want to know. */
export function whileWaiting(
  { view, staticData, askings }: InPlay<Derby>,
  seat: number,
  isHidden: boolean,
): string | null {
  if (askings.some(({ question, forPerson }) => forPerson && question.seat === null))
    return 'Tell the umpire when you are ready.';
  const bid = view.jam?.bids && of(view.jam.bids, seat).card;
  if (bid) return isHidden ? 'Your pack card is in.' : `Your pack card is ${cardName(bid)}.`;
  const { chosen, lineUp } = coachOf(view, seat);
  if (view.phase !== 'line-ups' || !chosen || !lineUp) return null;
  const names = lineUp.skaters.flatMap((member) =>
    member === null ? [] : shortName(staticData, { seat, member }),
  );
  return `You field ${listed(names)}.`;
}
