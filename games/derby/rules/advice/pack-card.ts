import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { type Bout, other } from '../bout';
import { cardOf, type Held, valueOfHeld } from '../cards/cards';
import { deckOf } from '../cards/deck';
import { type FormationId, formationFor } from '../pack/formations';
import { paceLimit } from '../pack/pace';
import { reachesPack } from './chances';
import { packPace } from './pace';

const inDefence: Record<FormationId, number> = { wall: 4, gauntlet: 3, screen: 0, whip: 1 };
const inAttack: Record<FormationId, number> = { wall: 0, gauntlet: 0, screen: 3, whip: 2 };

/** Meet their jammer with a wall, and see your own through with a screen. With nobody near, spend the least useful card. */
export function proposePackCard(bout: Bout, seat: Seat): Held[] {
  const [ours, theirs] = [reachesPack(bout, seat, packPace), reachesPack(bout, other(seat), packPace)];
  const limit = paceLimit(bout, seat);
  function worth(card: Held): number {
    const [rank, formation] = [valueOfHeld(card), formationFor(cardOf(card))];
    if (!ours && !theirs) return -rank;
    return (
      (rank <= limit ? rank : 0) + (theirs ? inDefence[formation] : 0) + (ours ? inAttack[formation] : 0)
    );
  }
  const [best] = deckOf(bout.state, seat).hand.toSorted((a, b) => worth(b) - worth(a));
  return [assertDefined(best, 'a card in the hand')];
}
