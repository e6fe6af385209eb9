import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { type Bout, jamOf, other } from '../bout';
import { cardOf, type Held, valueOfHeld } from '../cards/cards';
import { type FormationId, formationFor } from '../pack/formations';
import { paceLimit } from '../pack/pace';
import { reachesPack } from './chances';
import { handOf, keepingFor, least } from './keeping';
import { packPace } from './station';

/** What each formation is worth, in steps, when their jammer is coming and when ours is. */
const inDefence: Record<FormationId, number> = { wall: 11, gauntlet: 12, screen: 0, whip: 0 };
const inAttack: Record<FormationId, number> = { wall: 0, gauntlet: 0, screen: 5, whip: 3 };

/** D37: whose jammers are near enough for this round's formations to matter. */
export const jammersNear = (bout: Bout, seat: Seat): { ours: boolean; theirs: boolean } => ({
  ours: reachesPack(bout, seat, packPace),
  theirs: reachesPack(bout, other(seat), packPace),
});

/** Meet their jammer with a wall, and see your own through with a screen. Going first matters most while the lead is open. */
export function proposePackCard(bout: Bout, seat: Seat): Held[] {
  const { ours, theirs } = jammersNear(bout, seat);
  const limit = paceLimit(bout, seat);
  const keeping = keepingFor(bout, seat);
  const forEachRank = jamOf(bout.state).leadTeam === null ? 3 : 1;
  function worth(card: Held): number {
    const [rank, formation] = [valueOfHeld(card), formationFor(cardOf(card))];
    const first = rank <= limit ? forEachRank * Math.max(0, rank - 3) : 0;
    return first + (theirs ? inDefence[formation] : 0) + (ours ? inAttack[formation] : 0) - keeping(card);
  }
  return [
    assertDefined(
      least(handOf(bout, seat), (card) => -worth(card)),
      'a card in the hand',
    ),
  ];
}
