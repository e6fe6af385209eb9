import type { Card } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { type Bout, forBoth, other } from '../bout';
import { valueOf } from '../cards/cards';
import { winnerOfPace } from '../pack/pace';
import { hiddenHand, holdsNone } from './unseen';

/** D37: the chance that no card in the other hand would win the pace against this one. */
export function chanceUnbeaten(bout: Bout, seat: Seat, card: Card): number {
  const ranksWith = (theirs: Card) => forBoth((each) => valueOf(each === seat ? card : theirs));
  return holdsNone(
    hiddenHand(bout, other(seat), seat),
    (theirs) => winnerOfPace(bout, ranksWith(theirs)) !== seat,
  );
}
