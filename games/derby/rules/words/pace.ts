import { count } from '../../../../engine/words';
import { of, other } from '../bout';
import { rankName, valueOf } from '../cards/cards';
import { isOver } from '../cards/core-rule';
import type { Event } from '../events';
import type { Formation } from '../pack/formations';

export type PaceWon = Extract<Event, { type: 'pace' }>;

/** D35, D37: why the winner's pack card won, in a few words. */
export function whyPaceWon({ seat, cards, limits, tie }: PaceWon): string {
  if (tie) return `a tie goes to the team ${tie === 'behind' ? 'behind' : 'that started inside'}`;
  const effortOf = (side: number) => ({ rank: valueOf(of(cards, side)), attribute: of(limits, side) });
  const [won, lost] = [effortOf(seat), effortOf(other(seat))];
  if (!isOver(lost) || isOver(won)) return `${rankName(won.rank)} beats ${rankName(lost.rank)}`;
  return lost.attribute === 0
    ? 'nobody calls against them'
    : `${rankName(lost.rank)} is over Strategy ${rankName(lost.attribute)}`;
}

/** D37: what a formation does. Against the other team's, it is what is left of that. */
export function effectOf({ blocks, screens, whips }: Formation, against?: Formation): string {
  if (whips) return 'whips the jammer on';
  if (screens > 0) return against?.blocks === 0 ? 'no block to cancel' : `cancels ${count(screens, 'block')}`;
  const left = Math.max(0, blocks - (against?.screens ?? 0));
  if (left === blocks) return count(blocks, 'block');
  return `screened: ${left === 0 ? 'no block' : count(left, 'block')}`;
}
