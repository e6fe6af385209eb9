import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { activationOf, type Bout, jamOf, moverOf } from '../bout';
import { type Held, valueOf, valueOfHeld } from '../cards/cards';
import { mostChanged, withoutSpeedCard } from '../cards/chores';
import { speedCardOf } from '../cards/deck';
import { proposeBothCards } from './two-cards';
import { choosesSpeedCard, type StrategyPlay } from '../activation/from-hand';
import { thrustChoices } from '../activation/thrust';
import { attributeOf, isJammer } from '../skaters';
import type { Skater } from '../state';
import { countedSpeed } from '../activation/stride';
import { handOf, keepingFor, least } from './keeping';
import { packPace, stationOf, worthOfPlace } from './station';

/** The jammer gets the fastest card that she can bear. A blocker keeps with the pack, on a high card if she can, since a strain costs her little. */
export function proposeSpeedCards(bout: Bout, seat: Seat): Held[] {
  const bare = withoutSpeedCard(bout, seat);
  const keeping = keepingFor(bout, seat);
  const chosen = new Map<Skater, Held>();
  for (const skater of bare.toSorted((a, b) => b.post - a.post)) {
    const speed = attributeOf(bout, skater, 'speed');
    const station = stationOf(jamOf(bout.state), skater) + packPace;
    function cost(card: Held): number {
      const counts = countedSpeed(valueOfHeld(card), speed);
      if (isJammer(skater)) return (counts > speed ? 2.5 : 0) - counts;
      const places = [1, 2].map((thrust) => worthOfPlace(skater.distance + thrust * counts, station));
      return keeping(card) - Math.max(...places);
    }
    const free = handOf(bout, seat).filter((card) => ![...chosen.values()].includes(card));
    chosen.set(skater, assertDefined(least(free, cost), 'a card to lay'));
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
  const station = stationOf(jamOf(state), mover);
  return (
    least(thrustChoices(bout, mover), (each) => -worthOfPlace(mover.distance + each * speed, station)) ??
    thrust
  );
}

/** A jammer wants all the laterals that she can use, and a blocker makes do with few. Nobody is confused while a card would spare her that. */
export function proposePlay(bout: Bout): StrategyPlay {
  if (choosesSpeedCard(bout)) return proposeBothCards(bout);
  const mover = moverOf(bout.state);
  const strategy = attributeOf(bout, mover, 'strategy');
  const keeping = keepingFor(bout, mover.seat);
  function cost(card: Held): number {
    const rank = valueOfHeld(card);
    // The lowest leaves a higher card to keep her coherent with.
    if (rank > strategy) return 20 + rank;
    return keeping(card) - (isJammer(mover) ? 1.5 * rank : Math.min(rank, 3));
  }
  return { thrust: proposeThrust(bout), card: least(handOf(bout, mover.seat), cost) ?? 'deck' };
}

/** The lowest card that keeps her coherent, if the hand has one. */
export function proposeRecovery(bout: Bout): Held[] {
  const higher = handOf(bout, moverOf(bout.state).seat).filter(
    (card) => valueOfHeld(card) > activationOf(bout.state).strategy,
  );
  return [least(higher, valueOfHeld) ?? []].flat();
}

/** Queens and kings are too high for anyone's Speed or Strategy. */
export const proposeChanges = (bout: Bout, seat: Seat): Held[] =>
  handOf(bout, seat)
    .filter((card) => valueOfHeld(card) > 11)
    .slice(0, mostChanged);
