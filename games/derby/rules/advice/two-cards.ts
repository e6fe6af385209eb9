import { assertDefined } from '../../../../engine/refusal';
import { speedFor } from '../activation/opening';
import type { StrategyPlay } from '../activation/from-hand';
import { activationOf, type Bout, moverOf } from '../bout';
import { type Held, heldOf, valueOfHeld } from '../cards/cards';
import { deckOf } from '../cards/deck';
import { presetOf } from '../presets';
import { attributeOf } from '../skaters';

export interface CardPair {
  speed: Held;
  card: Held;
}

/** D38, D42: every speed card and strategy card that she could play together, where both are chosen as she moves. */
export function cardPairs(bout: Bout): CardPair[] {
  const { seat, shown } = moverOf(bout.state);
  const { hand } = deckOf(bout.state, seat);
  if (presetOf(bout).speedCard === 'hand')
    return hand.flatMap((speed) => hand.flatMap((card) => (card === speed ? [] : { speed, card })));
  const hers = heldOf(assertDefined(shown, 'her card face up'));
  return hand.flatMap((held) => [
    { speed: hers, card: held },
    { speed: held, card: hers },
  ]);
}

/** As fast as she can go, with enough laterals for the bends, and no better cards than that takes. */
export function proposeBothCards(bout: Bout): StrategyPlay {
  const mover = moverOf(bout.state);
  const [limit, strategy] = [attributeOf(bout, mover, 'speed'), attributeOf(bout, mover, 'strategy')];
  const { stress, marks } = presetOf(bout);
  const enough = marks ? 6 : 3;
  function worth({ speed, card }: CardPair): number {
    const [pace, steering] = [valueOfHeld(speed), valueOfHeld(card)];
    const stresses = stress ? 5 * Number(pace > limit) + 20 * Number(steering > strategy) : 0;
    // Cards from 6 to 8 are the ones to block and guard with.
    const spares = [pace, steering].filter((rank) => rank < 6 || rank > 8).length / 4;
    return 3 * speedFor(bout, mover, pace) + Math.min(steering, strategy, enough) - stresses + spares;
  }
  const best = cardPairs(bout).reduce((found, pair) => (worth(pair) > worth(found) ? pair : found));
  return { thrust: activationOf(bout.state).thrust, ...best };
}
