import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { cardLimits, offererOf } from '../activation/block-terms';
import { activationOf, type Bout, moverOf } from '../bout';
import { cardOf, type Held, valueOf, valueOfHeld } from '../cards/cards';
import { mostChanged, withoutSpeedCard } from '../cards/chores';
import { deckOf, speedCardOf } from '../cards/deck';
import { proposeBothCards } from './two-cards';
import { choosesSpeedCard, type StrategyPlay } from '../activation/from-hand';
import { thrustChoices } from '../activation/thrust';
import { attributeOf, isJammer, poiseOf } from '../skaters';
import type { Skater } from '../state';
import { countedSpeed } from '../activation/stride';
import { packAfterRound, packPace } from './pace';

const least = <T>(items: readonly T[], cost: (item: T) => number): T | undefined =>
  items.toSorted((a, b) => cost(a) - cost(b))[0];

const handOf = ({ state }: Bout, seat: Seat) => deckOf(state, seat).hand;

/** How far a card is from the one wanted. A card above her limit is a last resort. */
const missBy = (wanted: number, limit: number) => (card: Held) =>
  Math.abs(valueOfHeld(card) - wanted) + (valueOfHeld(card) > limit ? 20 : 0);

/** The jammer gets the fastest card that she can bear, and each blocker one that keeps her with the pack. */
export function proposeSpeedCards(bout: Bout, seat: Seat): Held[] {
  const bare = withoutSpeedCard(bout, seat);
  const next = packAfterRound(bout.state) + packPace;
  const chosen = new Map<Skater, Held>();
  for (const skater of bare.toSorted((a, b) => b.post - a.post)) {
    const speed = attributeOf(bout, skater, 'speed');
    const wanted = isJammer(skater) ? speed : Math.max(1, Math.min(speed, next - skater.distance));
    const free = handOf(bout, seat).filter((card) => ![...chosen.values()].includes(card));
    chosen.set(skater, assertDefined(least(free, missBy(wanted, speed)), 'a card to lay'));
  }
  return bare.map((skater) => assertDefined(chosen.get(skater), 'a card'));
}

function proposeThrust(bout: Bout): number {
  const { state } = bout;
  const mover = moverOf(state);
  const card = speedCardOf(state, mover);
  const { thrust } = activationOf(state);
  if (!card || isJammer(mover)) return thrust;
  const speed = countedSpeed(valueOf(card), attributeOf(bout, mover, 'speed'));
  const miss = (each: number) => Math.abs(mover.distance + each * speed - packAfterRound(state)) + each;
  return least(thrustChoices(bout, mover), miss) ?? thrust;
}

/** A jammer wants all the laterals that she can use. A blocker makes do with few, and leaves her the rest. */
export function proposePlay(bout: Bout): StrategyPlay {
  if (choosesSpeedCard(bout)) return proposeBothCards(bout);
  const mover = moverOf(bout.state);
  const strategy = attributeOf(bout, mover, 'strategy');
  const hand = handOf(bout, mover.seat);
  const pictures = hand
    .filter((card) => valueOfHeld(card) > 10)
    .sort((a, b) => valueOfHeld(a) - valueOfHeld(b));
  const [low, high] = [pictures[0], pictures.at(-1)];
  // A blocker can clear two useless pictures out of the hand, one to confuse her and one to steady her.
  const clears =
    !isJammer(mover) &&
    pictures.length >= 4 &&
    low !== undefined &&
    high !== undefined &&
    valueOfHeld(high) > valueOfHeld(low);
  const card = clears ? low : least(hand, missBy(isJammer(mover) ? strategy : 2, strategy));
  return { thrust: proposeThrust(bout), card: card ?? 'deck' };
}

/** The lowest card that keeps her coherent, if the hand has one. */
export function proposeRecovery(bout: Bout): Held[] {
  const higher = handOf(bout, moverOf(bout.state).seat).filter(
    (card) => valueOfHeld(card) > activationOf(bout.state).strategy,
  );
  return [least(higher, valueOfHeld) ?? []].flat();
}

/** So many cards of different suits, the best first. */
function bySuit(cards: Held[], most: number): Held[] {
  return cards
    .filter((card, i) => cards.findIndex((rival) => cardOf(rival).suits === cardOf(card).suits) === i)
    .slice(0, most);
}

const highFirst = (cards: Held[]) => cards.toSorted((a, b) => valueOfHeld(b) - valueOfHeld(a));

/** The hardest cards within her Strength. It lets the mover by if it has none. */
export function proposeBlock(bout: Bout): Held[] {
  const blocker = offererOf(bout.state);
  const strength = attributeOf(bout, blocker, 'strength');
  const fair = handOf(bout, blocker.seat).filter((card) => valueOfHeld(card) <= strength);
  return bySuit(highFirst(fair), cardLimits(bout).cards);
}

/** One card to brace with, and then other suits, from the high cards that are no use for anything else. */
export function proposeGuard(bout: Bout): Held[] {
  const mover = moverOf(bout.state);
  const hand = highFirst(handOf(bout, mover.seat));
  const brace = hand.find((card) => valueOfHeld(card) <= poiseOf(bout, mover));
  return bySuit(brace === undefined ? hand : [brace, ...hand], cardLimits(bout).guards);
}

/** Queens and kings are too high for anyone's Speed or Strategy. */
export const proposeChanges = (bout: Bout, seat: Seat): Held[] =>
  highFirst(handOf(bout, seat).filter((card) => valueOfHeld(card) > 11)).slice(0, mostChanged);
