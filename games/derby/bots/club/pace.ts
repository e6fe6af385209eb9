import type { Seat } from '../../../../engine/game';
import { activationOf, type Bout, jamOf, moverOf } from '../../rules/bout';
import { type Held, valueOf } from '../../rules/cards/cards';
import { withoutSpeedCard } from '../../rules/cards/chores';
import { speedCardOf } from '../../rules/cards/deck';
import { mostThrust, thrustChoices } from '../../rules/activation/thrust';
import type { StrategyPlay } from '../../rules/activation/from-hand';
import { attributeOf, has, isJammer } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { countedSpeed } from '../../rules/activation/stride';
import { type Cards, cheapestAbove, handOf, type Holding } from './hand';
import { best, type Option } from './option';
import { packPace, stationOf, worthOfPlace } from '../../rules/advice/station';
import { weights } from './weights';

/** D15, D21: each card as her next speed card. */
export function speedCards(bout: Bout, skater: Skater, hand: Holding[]): Option<Held>[] {
  const jam = jamOf(bout.state);
  const speed = attributeOf(bout, skater, 'speed');
  const most = Math.min(mostThrust, skater.thrust + 1);
  if (isJammer(skater))
    return hand.map(({ card, rank, keep }) => ({
      answer: card,
      worth: 3 * countedSpeed(rank, speed) - (rank > speed ? weights.jammersStrain : 0) - keep / 4,
    }));

  const station = stationOf(jam, skater) + packPace;
  return hand.map(({ card, rank, keep }) => {
    let place = -Infinity;
    for (let thrust = Math.max(1, skater.thrust - 1); thrust <= most; thrust++)
      place = Math.max(place, worthOfPlace(skater.distance + thrust * countedSpeed(rank, speed), station));
    return { answer: card, worth: place - keep - (rank > speed ? weights.blockersStrain : 0) };
  });
}

/** D12: the jammer chooses first. The options differ in the first card chosen, and the rest follow from it. */
export function lays(bout: Bout, seat: Seat, cardsFor = speedCards): Cards[] {
  const bare = withoutSpeedCard(bout, seat);
  const [first, ...rest] = bare.toSorted((a, b) => Number(isJammer(b)) - Number(isJammer(a)));
  const hand = handOf(bout, seat);
  if (!first) return [{ answer: { cards: [] }, worth: 0 }];
  return cardsFor(bout, first, hand).map(({ answer, worth }) => {
    const cards = bare.map(() => answer);
    for (const skater of rest) {
      const free = hand.filter(({ card }) => !cards.includes(card));
      cards[bare.indexOf(skater)] = best(cardsFor(bout, skater, free)).answer;
    }
    return { answer: { cards }, worth };
  });
}

/** D14. With a real deck her speed card may be unknown, and is taken to be a usual one. */
export function thrusts(bout: Bout): Option<number>[] {
  const { state } = bout;
  const mover = moverOf(state);
  const { stage, thrust } = activationOf(state);
  if (stage !== 'speed') return [{ answer: thrust, worth: 0 }];
  const card = speedCardOf(state, mover);
  const speed = countedSpeed(card ? valueOf(card) : packPace, attributeOf(bout, mover, 'speed'));
  const station = isJammer(mover) ? null : stationOf(jamOf(state), mover);
  return thrustChoices(bout, mover).map((each) => ({
    answer: each,
    worth: station === null ? each * speed : worthOfPlace(mover.distance + each * speed, station),
  }));
}

const worthOfLaterals = (skater: Skater, laterals: number) =>
  isJammer(skater) ? weights.jammersLateral * laterals : Math.min(laterals, 2) + 0.3 * Math.min(laterals, 5);

/** D16, D17. Confusing a blocker is cheap, and clears two high cards out of the hand. */
export function strategyCards(bout: Bout): Option<StrategyPlay['card']>[] {
  const mover = moverOf(bout.state);
  const strategy = attributeOf(bout, mover, 'strategy');
  const hand = handOf(bout, mover.seat);
  const cool = has(bout, mover, 'Cool Head');
  if (hand.length === 0) return [{ answer: 'deck', worth: 0 }];
  return hand.map(({ card, rank, keep }) => {
    if (rank <= strategy) return { answer: card, worth: worthOfLaterals(mover, rank) - keep };
    const steadier = cool ? null : cheapestAbove(hand, rank);
    const laterals = worthOfLaterals(mover, cool || steadier ? strategy : 0);
    const confusion = isJammer(mover) ? weights.jammersConfusion : weights.blockersConfusion;
    return { answer: card, worth: laterals - keep - (steadier?.keep ?? 0) - confusion };
  });
}

/** Every thrust with the best card, and every other card with the best thrust. */
export function plays(bout: Bout): Option<StrategyPlay>[] {
  const [paces, cards] = [thrusts(bout), strategyCards(bout)];
  const [pace, card] = [best(paces), best(cards)];
  const play = (a: typeof pace, b: typeof card) => ({
    answer: { thrust: a.answer, card: b.answer },
    worth: a.worth + b.worth,
  });
  const options = paces.map((each) => play(each, card));
  for (const each of cards) if (each !== card) options.push(play(pace, each));
  return options;
}

/** D17. */
export function recoveries(bout: Bout): Cards[] {
  const mover = moverOf(bout.state);
  const steadier = cheapestAbove(handOf(bout, mover.seat), activationOf(bout.state).strategy);
  const dazed = { answer: { cards: [] }, worth: 0 };
  if (!steadier) return [dazed];
  const worth = worthOfLaterals(mover, attributeOf(bout, mover, 'strategy')) - steadier.keep;
  return [dazed, { answer: { cards: [steadier.card] }, worth }];
}
