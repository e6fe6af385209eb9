import { z } from 'zod';
import type { Card } from '../../../../engine/cards';
import { type Refusal, assertDefined } from '../../../../engine/refusal';
import { activationOf, type Bout, formToChange, her, jamOf, moverOf, type Play } from '../bout';
import { cardOf, heldSchema, king, rankName, valueOf } from '../cards/cards';
import { checkInHand } from '../cards/chores';
import { deckOf, discardSpeedCard, isReal, noteShown, playCard, speedCardOf } from '../cards/deck';
import { refuse } from '../refusals';
import { attributeOf, has } from '../skaters';
import type { Skater, State } from '../state';
import { countedSpeed, firstStride } from './stride';

/** D14. */
export const mostThrust = 3;

/** D3: whether the jam being chosen or skated is the first of its half. */
export const opensHalf = ({ results, half }: State): boolean => results.at(-1)?.half !== half;

/** D3, D14, D29: the thrust that she may have for this activation, least first. */
export function thrustChoices(bout: Bout, skater: Skater): number[] {
  const { thrust, outOfPlay } = skater;
  if (outOfPlay === 'ahead') return [Math.max(0, thrust - 1)];
  if (outOfPlay === 'behind') return [Math.min(mostThrust, thrust + 1)];
  if (thrust === 0)
    return jamOf(bout.state).round === 1 && opensHalf(bout.state) && has(bout, skater, 'Quick Start')
      ? [1, 2]
      : [1];
  return [thrust - 1, thrust, thrust + 1].filter((each) => each >= 1 && each <= mostThrust);
}

export function chooseThrust(play: Play, thrust: number): Refusal | null {
  const choices = thrustChoices(play, moverOf(play.state));
  if (!choices.includes(thrust)) return refuse('badThrust', choices.join(' or '));
  activationOf(play.state).thrust = thrust;
  return null;
}

/** D15. */
export function turnSpeedCard(play: Play, card: Card): void {
  const { state } = play;
  const activation = activationOf(state);
  const mover = moverOf(state);
  const speed = attributeOf(play, mover, 'speed');
  const { thrust } = activation;
  const counts = countedSpeed(valueOf(card), speed);
  const [turned, strained] = [mover.shown === null, counts > speed];
  play.events.push({ type: 'speed', rule: 'D15', ...her(mover), card, turned, thrust, counts, strained });
  if (turned) noteShown(play, mover.seat, card);
  if (strained) formToChange(state, mover).strain += 1;
  discardSpeedCard(state, mover, true);
  mover.thrust = thrust;
  activation.played[mover.seat] = true;
  Object.assign(activation, { stage: 'strategy', speed: counts });
}

/** D16, D17. A speed card that was already face up counts only now, so that thrust can be chosen until then. */
export function playStrategyCard(play: Play, card: Card): void {
  const { state } = play;
  const activation = activationOf(state);
  const mover = moverOf(state);
  if (activation.stage === 'speed')
    turnSpeedCard(play, assertDefined(speedCardOf(state, mover), 'a speed card'));

  const { fromDeck } = activation;
  const strategy = attributeOf(play, mover, 'strategy');
  const confused = valueOf(card) > strategy;
  const laterals = Math.min(valueOf(card), strategy);
  const rule = confused ? 'D17' : 'D16';
  play.events.push({ type: 'strategy', rule, ...her(mover), card, fromDeck, laterals, confused });
  playCard(play, mover.seat, card, fromDeck ? 'deck' : 'hand');
  activation.strategy = valueOf(card);
  mover.confused = confused;

  if (!confused) setOff(play, laterals);
  else if (has(play, mover, 'Cool Head')) keepCoherent(play, null);
  else if (activation.strategy === king || deckOf(state, mover.seat).hand.length === 0) daze(play);
  else activation.stage = 'coherence';
}

export const playSchema = z.strictObject({ thrust: z.int(), card: z.union([heldSchema, z.literal('deck')]) });
export type StrategyPlay = z.infer<typeof playSchema>;

/** A coach whose hand the app holds knows her speed card, so she chooses thrust and strategy card together. */
export function playFromHand(play: Play, { thrust, card }: StrategyPlay): Refusal | null {
  const { state } = play;
  const activation = activationOf(state);
  const mover = moverOf(state);
  const settled = activation.stage !== 'speed';
  const refusal =
    (settled ? null : chooseThrust(play, thrust)) ??
    (card === 'deck' ? null : checkInHand(state, mover.seat, [card]));
  if (refusal) return refusal;
  if (!settled) turnSpeedCard(play, assertDefined(speedCardOf(state, mover), 'a speed card'));
  if (card === 'deck') activation.fromDeck = true;
  else playStrategyCard(play, cardOf(card));
  return null;
}

/** D17. Null if the coach cannot or will not. */
export function answerConfusion(play: Play, card: Card | null): Refusal | null {
  const { strategy } = activationOf(play.state);
  if (card && valueOf(card) <= strategy) return refuse('cardTooLow', rankName(strategy));
  if (card) keepCoherent(play, card);
  else daze(play);
  return null;
}

function keepCoherent(play: Play, card: Card | null): void {
  const mover = moverOf(play.state);
  play.events.push({ type: 'coherent', rule: card ? 'D17' : 'D3', ...her(mover), card });
  if (card) playCard(play, mover.seat, card, 'hand');
  setOff(play, attributeOf(play, mover, 'strategy'));
}

function daze(play: Play): void {
  play.events.push({ type: 'dazed', rule: 'D17', ...her(moverOf(play.state)) });
  setOff(play, 0);
}

function setOff(play: Play, laterals: number): void {
  const activation = activationOf(play.state);
  const mover = moverOf(play.state);
  const railRider = has(play, mover, 'Rail Rider');
  const { thrust, speed } = activation;
  activation.stride = firstStride(mover, { thrust, speed, laterals, railRider });
  activation.stage = 'moving';
}

/** Whether the coach must still say what the speed card is. */
export const speedCardUnknown = ({ state }: Bout): boolean =>
  isReal(state, moverOf(state).seat) && moverOf(state).shown === null;
