import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import { activationOf, type Bout, jamOf, moverOf, strideOf } from '../../rules/bout';
import { type Held, rankName, valueOf, valueOfHeld } from '../../rules/cards/cards';
import { withoutSpeedCard } from '../../rules/cards/chores';
import { speedCardOf } from '../../rules/cards/deck';
import type { StrategyPlay } from '../../rules/activation/from-hand';
import { leadLine } from '../../rules/jam/scoring';
import { attributeOf, blockersOn, isJammer, occupiedCells } from '../../rules/skaters';
import { countedSpeed, stridesAlong } from '../../rules/activation/stride';
import { segmentOf } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import { offersAt } from '../../rules/jam/zones';
import { scoringLines } from '../../rules/advice/race';
import { named } from './contact';

export function reasonToLay(bout: Bout, seat: Seat, cards: Held[]): string {
  const bare = withoutSpeedCard(bout, seat);
  const first = Math.max(0, bare.findIndex(isJammer));
  const [skater, card] = [assertDefined(bare[first], 'a skater'), assertDefined(cards[first], 'a card')];
  const [name, speed] = [shortName(bout, skater), attributeOf(bout, skater, 'speed')];
  const lay = `Lay ${named(cards)} ${bare.length > 1 ? 'in that order' : `on ${name}`}, because`;
  const steps = `${count(countedSpeed(valueOfHeld(card), speed), 'step')} for each thrust`;
  if (valueOfHeld(card) > speed) return `${lay} it gives ${name} ${steps}, which is worth the strain`;
  return `${lay} it gives ${name} ${steps} ${isJammer(skater) ? 'and does not strain her' : 'to stay with the pack'}`;
}

export function reasonToPlay(bout: Bout, { thrust, card }: StrategyPlay): string {
  const mover = moverOf(bout.state);
  const name = shortName(bout, mover);
  if (card === 'deck')
    return `Take thrust ${thrust} and turn the top card for ${name}, because your hand is empty`;
  const laid = speedCardOf(bout.state, mover);
  const speed = laid
    ? countedSpeed(valueOf(laid), attributeOf(bout, mover, 'speed'))
    : activationOf(bout.state).speed;
  const strategy = attributeOf(bout, mover, 'strategy');
  const play = `Take thrust ${thrust} and play ${named([card])}, because that gives ${name} ${count(thrust * speed, 'step')}`;
  return valueOfHeld(card) > strategy
    ? `${play} and clears a card above her Strategy of ${rankName(strategy)} out of your hand`
    : `${play} with ${count(valueOfHeld(card), 'lateral')} to ${isJammer(mover) ? 'pick her way' : 'find her place in the pack'}`;
}

export function reasonForRoute(bout: Bout, lanes: number[]): string {
  const { state } = bout;
  const [jam, mover] = [jamOf(state), moverOf(state)];
  const from = strideOf(state);
  const strides = stridesAlong(from, lanes, occupiedCells(jam, mover));
  const end = strides.at(-1) ?? from;
  const name = shortName(bout, mover);
  const place = `segment ${segmentOf(end.distance)}, lane ${end.lane}`;
  const go = end.steps > 0 ? `Pull ${name} up at ${place}, because` : `Take ${name} to ${place}, because`;

  if (!isJammer(mover)) {
    const others = blockersOn(jam).filter((blocker) => blocker !== mover);
    const near = others.filter(({ distance }) => Math.abs(distance - end.distance) <= 3).length;
    const company =
      near > 0
        ? `is within 3 segments of ${count(near, 'other blocker')}`
        : 'is as well placed for the pack as she can be';
    return `${go} there she ${company} and her zones cover lanes ${Math.max(1, end.lane - 2)} to ${Math.min(6, end.lane + 2)}`;
  }
  const offers = strides.flatMap((stride) => offersAt(bout, mover, stride));
  const blocks = offers.filter(({ kind }) => kind === 'block').length;
  const points = scoringLines(jam, mover.seat).filter((line) => end.distance >= line).length;
  const gain =
    jam.leadTeam === null && end.distance >= leadLine(jam)
      ? 'makes her lead jammer'
      : points > 0
        ? `scores ${count(points, 'point')}`
        : `gains ${count(strides.length, 'segment')}`;
  if (strides.length === 0) return `${go} no way on is worth the risk`;
  return `${go} that route ${gain} ${blocks === 0 ? 'and nobody can block her on it' : `if she gets past ${count(blocks, 'block')}`}`;
}
