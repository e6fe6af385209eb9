import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import { speedFor } from '../activation/opening';
import type { StrategyPlay } from '../activation/from-hand';
import { thrustChoices } from '../activation/thrust';
import { stridesAlong } from '../activation/stride';
import { activationOf, type Bout, jamOf, moverOf, strideOf } from '../bout';
import { type Held, valueOf, valueOfHeld } from '../cards/cards';
import { withoutSpeedCard } from '../cards/chores';
import { speedCardOf } from '../cards/deck';
import { offersAt } from '../jam/zones';
import { blocksLeft } from '../pack/pace';
import { presetOf } from '../presets';
import { attributeOf, isJammer, occupiedCells } from '../skaters';
import { lanes } from '../track';
import { shortName } from '../words/names';
import { usualThrust } from './pace';
import { gainsAt } from './race';

export function reasonToLay(bout: Bout, seat: Seat, cards: Held[]): string {
  const bare = withoutSpeedCard(bout, seat);
  const first = Math.max(0, bare.findIndex(isJammer));
  const skater = assertDefined(bare[first], 'a skater');
  const rank = valueOfHeld(assertDefined(cards[first], 'a card'));
  const [name, strains] = [shortName(bout, skater), rank > attributeOf(bout, skater, 'speed')];
  if (isJammer(skater))
    return strains
      ? `The extra speed is worth a strain to ${name}`
      : `The fastest card that ${name} can bear`;
  return strains
    ? `It spends a high card, and ${name} can spare the Speed`
    : `It keeps ${name} near the pack`;
}

/** Null once her thrust is settled, or if her coach has changed it. */
export function reasonForThrust(bout: Bout): string | null {
  const { stage, thrust } = activationOf(bout.state);
  const mover = moverOf(bout.state);
  if (stage !== 'speed' || thrustChoices(bout, mover).length < 2 || thrust !== usualThrust(bout, mover))
    return null;
  if (isJammer(mover)) return 'A jammer needs every step';
  return presetOf(bout).outOfPlay
    ? 'It keeps her near the pack'
    : 'It keeps her ahead of their jammer for longer';
}

/** D15 to D17: the steps and laterals that a play gives the mover, and what it does to her. */
export function effectOfPlay(bout: Bout, { thrust, speed, card }: StrategyPlay) {
  const mover = moverOf(bout.state);
  const activation = activationOf(bout.state);
  const laid = speedCardOf(bout.state, mover);
  const rank = speed === undefined ? laid && valueOf(laid) : valueOfHeld(speed);
  const counts = rank === null ? activation.speed : speedFor(bout, mover, rank);
  const [steering, strategy] = [
    card === 'deck' ? 0 : valueOfHeld(card),
    attributeOf(bout, mover, 'strategy'),
  ];
  return {
    steps: thrust * counts,
    laterals: Math.min(steering, strategy),
    strains: counts > attributeOf(bout, mover, 'speed'),
    confuses: presetOf(bout).stress && steering > strategy,
  };
}

export function reasonToPlay(bout: Bout, play: StrategyPlay): string {
  if (play.card === 'deck') return 'Your hand is empty';
  const mover = moverOf(bout.state);
  const { steps, strains, confuses } = effectOfPlay(bout, play);
  if (confuses) return 'Any other card would confuse her too';
  if (!isJammer(mover))
    return `It keeps her ${presetOf(bout).outOfPlay ? 'near the pack' : 'ahead of their jammer'}`;
  const { points, lead } = gainsAt(bout, mover, mover.distance + steps);
  if (points > 0 || lead) return `Fast enough for ${points > 0 ? count(points, 'point') : 'the lead'}`;
  return strains ? 'The extra steps are worth the strain' : 'It gains ground';
}

/** Where a route ends, what the mover would win on it if she is a jammer, and how often she could be blocked. */
export function effectOfRoute(bout: Bout, route: readonly number[]) {
  const [jam, mover, from] = [jamOf(bout.state), moverOf(bout.state), strideOf(bout.state)];
  const strides = stridesAlong(from, route, occupiedCells(jam, mover));
  const end = strides.at(-1) ?? from;
  const offers = strides.flatMap((stride) => offersAt(bout, mover, stride));
  const blockers = new Set(offers.flatMap(({ kind, by }) => (kind === 'block' ? by : []))).size;
  const blocks = jam.pace ? Math.min(blockers, blocksLeft(jam, 1 - mover.seat)) : blockers;
  return { end, segments: strides.length, blocks, ...gainsAt(bout, mover, end.distance) };
}

export function reasonForRoute(bout: Bout, route: number[]): string {
  const { end, segments, blocks, points, lead } = effectOfRoute(bout, route);
  if (!isJammer(moverOf(bout.state)))
    return `From there she covers lanes ${Math.max(1, end.lane - 2)} to ${Math.min(lanes, end.lane + 2)}`;
  if (segments === 0) return 'She has no good way on';
  const gain =
    points > 0
      ? `Scores ${count(points, 'point')}`
      : lead
        ? 'Takes the lead'
        : `Gains ${count(segments, 'segment')}`;
  return `${gain}, ${blocks === 0 ? 'and nobody can block her' : `if she gets past ${count(blocks, 'block')}`}`;
}
