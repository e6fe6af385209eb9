import type { Card } from '../../../../engine/cards';
import { valueOf } from '../cards/cards';
import { meritOf } from '../cards/core-rule';
import type { BlockResult } from '../events';
import { lanes } from '../track';

/** All that settles a block, but for its cards. */
export interface BlockTerms {
  /** The blocker's Strength, and the mover's poise. */
  strength: number;
  poise: number;
  /** The mover's lane. */
  lane: number;
  /** False for a rookie block, in which suits do not matter (D43). */
  full: boolean;
}

/** D23. */
export const lands = (card: Card, guards: readonly Card[]): boolean =>
  !guards.some(({ suits }) => suits === card.suits);

/** D35: the card that does best on an attribute. Of equals, it is the first. */
export function bestCard(cards: readonly Card[], attribute: number): Card | undefined {
  let best: Card | undefined;
  for (const card of cards)
    if (!best || meritOf(valueOf(card), attribute) > meritOf(valueOf(best), attribute)) best = card;
  return best;
}

const bestRank = (cards: readonly Card[], attribute: number) => {
  const card = bestCard(cards, attribute);
  return card ? valueOf(card) : 0;
};

/** D23, D24, D35, D43. `force` and `brace` are the two ranks that are compared, or 0 for no card. */
export function resultOfBlock(terms: BlockTerms, cards: readonly Card[], guards: readonly Card[]) {
  const { strength, poise, lane, full } = terms;
  const landed = full ? cards.filter((card) => lands(card, guards)) : cards;
  const [force, brace] = [bestRank(landed, strength), bestRank(guards, poise)];

  function result(): BlockResult {
    const isBeaten = meritOf(force, strength) > meritOf(brace, poise);
    if (!full) return isBeaten ? 'stopped' : 'dodged';
    if (landed.length === 0) return 'dodged';
    if (!isBeaten) return 'jostled';
    if (landed.length === 2) return 'down';
    return lane === 1 || lane === lanes ? 'out' : 'stopped';
  }
  return { force, brace, result: result() };
}

/** D24: what a jostle takes from a mover who has so many steps left. */
export const stepsLost = (
  { result, force }: { result: BlockResult; force: number },
  steps: number,
): number => (result === 'jostled' ? Math.min(steps, force) : 0);

/** How bad each result is for the mover. */
export const harmOf: Record<BlockResult, number> = { dodged: 0, jostled: 1, stopped: 2, out: 2, down: 3 };

export const endsMove = (result: BlockResult): boolean => harmOf[result] >= harmOf.stopped;
