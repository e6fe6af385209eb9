import { listed } from '../../../engine/words';
import type { Derby } from '../../../rules/derby';
import { coachOf } from '../../../rules/derby/bout';
import { shortName } from '../../../rules/derby/words/names';
import type { InPlay } from '../../app/open-game';

/** What a coach who is asked nothing may still want to know. */
export function whileWaiting({ view, scenery, askings }: InPlay<Derby>, seat: number): string | null {
  if (askings.some(({ question, forPerson }) => forPerson && question.seat === null))
    return 'Tell the umpire when you are ready.';
  const { chosen, lineUp } = coachOf(view, seat);
  if (view.phase !== 'line-ups' || !chosen || !lineUp) return null;
  const names = lineUp.skaters.flatMap((member) =>
    member === null ? [] : shortName(scenery, { seat, member }),
  );
  return `You field ${listed(names)}.`;
}
