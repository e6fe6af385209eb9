import type { Seat } from '../../../../engine/game';
import { type Bout, jamOf } from '../../rules/bout';
import { type Held, valueOfHeld } from '../../rules/cards/cards';
import { mostChanged } from '../../rules/cards/chores';
import { deckOf } from '../../rules/cards/deck';
import { atPost, attributeOf } from '../../rules/skaters';
import { jammerPost } from '../../rules/track';
import type { Option } from './option';
import { presetOf } from '../../rules/presets';
import { isYetToMove } from '../../rules/advice/race';
import { weights } from './weights';

export interface Holding {
  card: Held;
  rank: number;
  /** What is lost by playing it. It is less than nothing for a card that clogs the hand. */
  keep: number;
}

export type Cards = Option<{ cards: Held[] }>;

/** A seat's hand, the highest first. The jammer's next speed cards are worth most, and then cards to block with. */
export function handOf(bout: Bout, seat: Seat): Holding[] {
  const jam = jamOf(bout.state);
  const jammer = atPost(jam, seat, jammerPost);
  const speed = jammer ? attributeOf(bout, jammer, 'speed') : 0;
  const hand: Holding[] = [];
  for (const card of deckOf(bout.state, seat).hand) {
    const holding = { card, rank: valueOfHeld(card), keep: 0 };
    let place = hand.length;
    for (let before; place > 0 && (before = hand[place - 1]) && before.rank < holding.rank; place--)
      hand[place] = before;
    hand[place] = holding;
  }
  let [forJammer, forBlocks] = [weights.jammersCard, weights.blockingCard];
  // D38: the card that she is to play now is not one to keep for her.
  if (presetOf(bout).speedCard === 'hand' && !(jammer && (jam.bids || isYetToMove(jam, jammer))))
    forJammer /= 4;
  for (const holding of hand) {
    const { rank } = holding;
    if (rank > 9) holding.keep = rank > speed ? -weights.clog : 0;
    else if (rank < 3) holding.keep = -weights.clog / 3;
    if (rank <= speed && rank > 5) {
      holding.keep += forJammer;
      forJammer /= 4;
    }
    if (rank > 5 && rank < 10) {
      holding.keep += forBlocks;
      forBlocks *= 0.85;
    }
  }
  return hand;
}

/** D17: the cheapest card that is higher than a rank. */
export function cheapestAbove(hand: Holding[], rank: number): Holding | null {
  let found: Holding | null = null;
  for (const each of hand) if (each.rank > rank && (!found || each.keep < found.keep)) found = each;
  return found;
}

/** D4: a card is worth changing if a fresh one would be of more use. */
export function changes(bout: Bout, seat: Seat): Cards[] {
  const worst = handOf(bout, seat).sort((a, b) => a.keep - b.keep);
  return Array.from({ length: mostChanged + 1 }, (_, count) => worst.slice(0, count)).map((cards) => ({
    answer: { cards: cards.map(({ card }) => card) },
    worth: cards.reduce((sum, { keep }) => sum + 0.5 - keep, 0),
  }));
}
