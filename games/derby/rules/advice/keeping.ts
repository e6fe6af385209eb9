import type { Seat } from '../../../../engine/game';
import { type Bout, jamOf } from '../bout';
import { type Held, valueOfHeld } from '../cards/cards';
import { deckOf } from '../cards/deck';
import { presetOf } from '../presets';
import { attributeOf } from '../skaters';
import { jammerOf } from './race';

export const handOf = ({ state }: Bout, seat: Seat): Held[] => deckOf(state, seat).hand;

/** The first of equals wins. */
export function least<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  let found: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const each = cost(item);
    if (each < lowest) [found, lowest] = [item, each];
  }
  return found;
}

/**
 * What is lost by playing each card of a hand, in steps. Most is lost with the jammer's best speed card, and some with
 * a card that could block or guard. One that is too high for anybody is better gone.
 */
export function keepingFor(bout: Bout, seat: Seat): (card: Held) => number {
  const jammer = jammerOf(jamOf(bout.state), seat);
  const speed = jammer ? attributeOf(bout, jammer, 'speed') : 0;
  const strained = presetOf(bout).speedCard === 'hand' ? speed - 0.5 : 0;
  const hers = least(handOf(bout, seat), (card) =>
    valueOfHeld(card) > speed ? -strained : -valueOfHeld(card),
  );
  return (card) => {
    const rank = valueOfHeld(card);
    return (card === hers ? 4 : 0) + (rank > 9 ? -1 : rank > 5 ? 1.5 : 0);
  };
}
