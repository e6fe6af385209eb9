import type { Card } from '../../../../engine/cards';
import { isPicture, valueOf } from '../cards/cards';
import type { BlockResult } from '../events';
import { lanes } from '../track';

interface BlockCards {
  cards: Card[];
  guards: Card[];
  /** The blocker's Strength, and the highest rank that the mover can brace with. */
  strength: number;
  resistance: number;
  /** The mover's lane. */
  lane: number;
}

const bestWithin = (cards: Card[], strength: number) =>
  Math.max(0, ...cards.map(valueOf).filter((value) => value <= strength));

/** D23. */
export const lands = (card: Card, guards: Card[]): boolean =>
  !guards.some(({ suits }) => suits === card.suits);

/** D23, D24, D26. */
export function resultOfBlock({ cards, guards, strength, resistance, lane }: BlockCards) {
  const landed = cards.filter((card) => lands(card, guards));
  const force = bestWithin(landed, strength);
  const brace = bestWithin(guards, resistance);
  const wild = landed.some((card) => isPicture(card) && valueOf(card) > strength);

  function result(): BlockResult {
    if (landed.length === 0) return 'dodged';
    if (!wild && force <= brace) return 'jostled';
    if (landed.length === 2) return 'down';
    return lane === 1 || lane === lanes ? 'out' : 'stopped';
  }
  return { force, brace, wild, result: result() };
}
