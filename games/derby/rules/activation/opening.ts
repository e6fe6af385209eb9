import type { Card } from '../../../../engine/cards';
import { same } from '../../../../engine/json';
import { type Refusal, assertDefined } from '../../../../engine/refusal';
import { activationOf, type Bout, coachOf, formToChange, her, moverOf, other, type Play } from '../bout';
import { hidden, king, rankName, valueOf, valueOfHeld } from '../cards/cards';
import { deckOf, discardSpeedCard, isReal, noteShown, playCard, speedCardOf } from '../cards/deck';
import { presetOf } from '../presets';
import { refuse } from '../refusals';
import { attributeOf, has } from '../skaters';
import type { Skater, State, Stride } from '../state';
import { countedSpeed, firstStride } from './stride';

/** D15, D42: the steps that a speed card of this rank gives her for each thrust token. */
export function speedFor(bout: Bout, skater: Skater, rank: number): number {
  const speed = attributeOf(bout, skater, 'speed');
  return presetOf(bout).stress ? countedSpeed(rank, speed) : Math.min(rank, speed);
}

/** D15 to D19: how her move would begin. `speed` is the card as it counts. */
export const strideFor = (
  bout: Bout,
  skater: Skater,
  thrust: number,
  speed: number,
  laterals: number,
): Stride =>
  firstStride(skater, {
    ...{ thrust, speed, laterals },
    ...{ railRider: has(bout, skater, 'Rail Rider'), marks: presetOf(bout).marks },
  });

/** D13, D42: turns up the card that lies on her, before it counts. */
export function showSpeedCard(play: Play, skater: Skater, card: Card): void {
  skater.shown = card;
  play.events.push({
    type: 'shown',
    rule: presetOf(play).speedCard === 'laid' ? 'D13' : 'D42',
    ...her(skater),
    card,
  });
  noteShown(play, skater.seat, card);
}

/** Puts one of her two cards on the discards. Which of two real cards lay on her does not matter to the count. */
function spend(play: Play, card: Card, from: 'her' | 'hand' | 'deck'): void {
  const { state } = play;
  const mover = moverOf(state);
  if (from !== 'her') return playCard(play, mover.seat, card, from);
  if (!mover.shown) noteShown(play, mover.seat, card);
  discardSpeedCard(state, mover, true);
  activationOf(state).played[mover.seat] = true;
}

/** D42: whether this is the card that was dealt to her. */
const liesOnHer = ({ state }: Bout, card: Card): boolean =>
  !isReal(state, moverOf(state).seat) && same(speedCardOf(state, moverOf(state)), card);

/** D15. */
export function turnSpeedCard(play: Play, card: Card): void {
  const { state } = play;
  const activation = activationOf(state);
  const mover = moverOf(state);
  const { thrust } = activation;
  const counts = speedFor(play, mover, valueOf(card));
  const strained = counts > attributeOf(play, mover, 'speed');
  const isHers = isReal(state, mover.seat) ? presetOf(play).speedCard !== 'hand' : liesOnHer(play, card);
  const turned = !isHers || mover.shown === null;
  play.events.push({ type: 'speed', rule: 'D15', ...her(mover), card, turned, thrust, counts, strained });
  spend(play, card, isHers ? 'her' : 'hand');
  if (strained) formToChange(state, mover).strain += 1;
  mover.thrust = thrust;
  if (activation.declaring) mover.ready = { speed: valueOf(card), strategy: 0 };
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
  const confused = presetOf(play).stress && valueOf(card) > strategy;
  const laterals = Math.min(valueOf(card), strategy);
  const rule = confused ? 'D17' : 'D16';
  play.events.push({ type: 'strategy', rule, ...her(mover), card, fromDeck, laterals, confused });
  spend(play, card, fromDeck ? 'deck' : liesOnHer(play, card) ? 'her' : 'hand');
  activation.strategy = valueOf(card);
  mover.confused = confused;

  if (mover.ready) {
    mover.ready = { ...mover.ready, strategy: valueOf(card) };
    activation.stage = 'done';
  } else if (!confused) setOff(play, laterals);
  else if (has(play, mover, 'Cool Head')) keepCoherent(play, null);
  else if (couldKeepCoherent(state)) activation.stage = 'coherence';
  else daze(play);
}

/**
 * D17. A real hand may hold anything. So may a dealt one that a person plays against, since she would learn what it
 * holds from whether its coach is asked.
 */
function couldKeepCoherent(state: State): boolean {
  const { strategy } = activationOf(state);
  const { seat } = moverOf(state);
  const isWatched = coachOf(state, other(seat)).player === 'person';
  return deckOf(state, seat).hand.some(
    (held) => (isWatched || held === hidden ? king : valueOfHeld(held)) > strategy,
  );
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
  activation.stride = strideFor(play, moverOf(play.state), activation.thrust, activation.speed, laterals);
  activation.stage = 'moving';
}

/** D42: her turn has come, and her cards were played when she was level with others. */
export function setOffAsDeclared(play: Play, { speed, strategy }: NonNullable<Skater['ready']>): void {
  const activation = activationOf(play.state);
  const mover = moverOf(play.state);
  Object.assign(activation, { speed: speedFor(play, mover, speed), strategy });
  activation.played[mover.seat] = true;
  setOff(play, Math.min(strategy, attributeOf(play, mover, 'strategy')));
}

/** Whether the coach must still say what the speed card is. */
export const speedCardUnknown = ({ state }: Bout): boolean =>
  isReal(state, moverOf(state).seat) && moverOf(state).shown === null;
