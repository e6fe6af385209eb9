import { cardLimits, offererOf, termsOf } from '../../rules/activation/block-terms';
import { type Bout, moverOf } from '../../rules/bout';
import { cardOf } from '../../rules/cards/cards';
import { isJammer } from '../../rules/skaters';
import { stakes } from '../../rules/advice/stakes';
import { type Cards, handOf, type Holding } from './hand';
import { clamp } from '../../rules/advice/chances';
import { expectsJammer } from './race';
import { weights } from './weights';

/** The rank that a jostle is taken to be made with, where that is not yet known. */
const usualForce = 9;

const suitOf = ({ card }: Holding) => cardOf(card).suits;

/** D22: she has one block a round, and it is for the jammer if she is coming. */
export const isWorthBlocking = (bout: Bout): boolean =>
  isJammer(moverOf(bout.state)) || !expectsJammer(bout, offererOf(bout.state));

/** D22 to D24: letting her by, and every card and pair of cards, against guards of different suits. */
export function blocks(bout: Bout): Cards[] {
  const { state } = bout;
  const options: Cards[] = [{ answer: { cards: [] }, worth: 0 }];
  if (!isWorthBlocking(bout)) return options;

  const limits = cardLimits(bout);
  const { jostled, stopped, down } = stakes(bout);
  const { strength, poise, full } = termsOf(bout);
  const beats = (rank: number) => (rank > strength ? 0.03 : clamp(1 - 0.33 * (poise + 1 - rank), 0.05, 1));
  function landing(a: number, b: number, stake: number): number {
    const chance = Math.max(beats(a), beats(b));
    return chance * stake + (full ? (1 - chance) * jostled(Math.max(a, b)) : 0);
  }

  const lands = full ? 1 - limits.guards / 4 : 1;
  const bothLand = (lands * (3 - limits.guards)) / 3;
  const hand = handOf(bout, offererOf(state).seat);
  for (const [i, a] of hand.entries()) {
    const alone = landing(a.rank, a.rank, stopped);
    // Even a block that fails draws cards out of her hand.
    options.push({ answer: { cards: [a.card] }, worth: weights.bluff + lands * alone - a.keep });
    for (const b of limits.cards > 1 ? hand.slice(i + 1) : []) {
      const both = suitOf(a) === suitOf(b) ? lands : bothLand;
      const either = (lands - both) * (alone + landing(b.rank, b.rank, stopped));
      const worth = weights.bluff + both * landing(a.rank, b.rank, down) + either - a.keep - b.keep;
      options.push({ answer: { cards: [a.card, b.card] }, worth });
    }
  }
  return options;
}

/** D23, D24: each card as her brace, with the cheapest cards of other suits. */
export function guards(bout: Bout): Cards[] {
  const most = cardLimits(bout).guards;
  const { strength, poise, full } = termsOf(bout);
  const { jostled, stopped } = stakes(bout);
  const perSuit = full ? stopped / 4 : 0;
  const hand = handOf(bout, moverOf(bout.state).seat).sort((a, b) => a.keep - b.keep);

  const options: Cards[] = [{ answer: { cards: [] }, worth: 0 }];
  for (const brace of hand) {
    const chosen = [brace];
    for (const each of hand)
      if (
        chosen.length < most &&
        each.keep < perSuit &&
        chosen.every((held) => suitOf(held) !== suitOf(each))
      )
        chosen.push(each);
    const holds = brace.rank > poise ? 0 : clamp(1 - 0.22 * (strength - brace.rank), 0.02 * brace.rank, 1);
    const worth = chosen.reduce(
      (sum, { keep }) => sum + perSuit - keep,
      (holds * (stopped - (full ? jostled(usualForce) : 0))) / 2,
    );
    options.push({ answer: { cards: chosen.map(({ card }) => card) }, worth });
  }
  return options;
}
