import { cardLimits, offererOf } from '../activation/block-terms';
import { type Bout, moverOf } from '../bout';
import { cardOf, type Held, valueOfHeld } from '../cards/cards';
import { meritOf } from '../cards/core-rule';
import { presetOf } from '../presets';
import { attributeOf, poiseOf } from '../skaters';
import { handOf, keepingFor, least } from './keeping';

/** So many cards of different suits, the first of each. */
function bySuit(cards: Held[], most: number): Held[] {
  return cards
    .filter((card, i) => cards.findIndex((rival) => cardOf(rival).suits === cardOf(card).suits) === i)
    .slice(0, most);
}

/** The hardest cards within her Strength. Where a jostle costs steps, a card above it will do if there is no better. */
export function proposeBlock(bout: Bout): Held[] {
  const blocker = offererOf(bout.state);
  const strength = attributeOf(bout, blocker, 'strength');
  const keeping = keepingFor(bout, blocker.seat);
  function worth(card: Held): number {
    const rank = valueOfHeld(card);
    return (rank <= strength ? 2 * rank : presetOf(bout).fullBlocks ? rank : 0) - keeping(card);
  }
  const hardest = handOf(bout, blocker.seat).toSorted((a, b) => worth(b) - worth(a));
  return bySuit(hardest, cardLimits(bout).cards);
}

/** Her best card to brace with, and then other suits, from the cards that can best be spared. */
export function proposeGuard(bout: Bout): Held[] {
  const mover = moverOf(bout.state);
  const keeping = keepingFor(bout, mover.seat);
  const spare = handOf(bout, mover.seat).toSorted((a, b) => keeping(a) - keeping(b));
  const brace = least(spare, (card) => -meritOf(valueOfHeld(card), poiseOf(bout, mover)));
  return brace === undefined ? [] : bySuit([brace, ...spare], cardLimits(bout).guards);
}
