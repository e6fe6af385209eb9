import type { Card } from '../../../../engine/cards';
import type { Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { endsMove, resultOfBlock, stepsLost } from './block-result';
import { cardLimits, offererOf, offerOf, termsOf } from './block-terms';
import { askForFoul } from './foul';
import {
  activationOf,
  ask,
  type Bout,
  formToChange,
  her,
  jamOf,
  moverOf,
  type Play,
  type Next,
  skaterAt,
  strideOf,
} from '../bout';
import { cardOf, type Held } from '../cards/cards';
import { checkInHand } from '../cards/chores';
import { deckOf, isReal, playCard } from '../cards/deck';
import { has } from '../skaters';
import type { Activation, Block, Skater, State } from '../state';

export const noBlock = (): Block => ({
  declared: false,
  cards: [],
  cardsIn: false,
  guards: [],
  guardsIn: false,
  shown: false,
  foul: 'open',
});

/** D23. A dealt seat commits its cards before any real card is typed, so neither side can answer the other's. */
export function playBlock(play: Play): Next {
  const { state } = play;
  const { block, skater } = activationOf(state);
  const { by } = offerOf(state);
  const [blocker, mover] = [skaterAt(state, by).seat, moverOf(state).seat];
  const limits = cardLimits(play);
  const isEmpty = (seat: number) => deckOf(state, seat).hand.length === 0;
  block.cardsIn ||= block.cards.length === limits.cards || isEmpty(blocker);
  block.guardsIn ||= block.declared && (block.guards.length >= limits.guards || isEmpty(mover));

  if (!block.cardsIn && !isReal(state, blocker)) return ask('block', blocker, by);
  if (!block.guardsIn && !isReal(state, mover))
    return block.declared ? ask('guard', mover, skater) : ask('offer', blocker, by);
  if (!block.cardsIn) return ask('block-card', blocker, by);
  if (!block.guardsIn) return ask('guard-card', mover, skater);
  if (!block.shown) showBlock(play);
  const foul = askForFoul(play);
  if (!foul) settleBlock(play);
  return foul ?? 'go-on';
}

/** D22. */
export function letBy({ state, events }: Play): void {
  events.push({ type: 'let-by', rule: 'D22', ...meeting(state) });
  closeOffer(activationOf(state));
}

/** Who is blocking whom and where, for an event. */
function meeting(state: State) {
  const { member, distance, lane } = moverOf(state);
  return { ...her(offererOf(state)), mover: member, zone: offerOf(state).zone, at: { distance, lane } };
}

function closeOffer(activation: Activation): void {
  activation.offers.shift();
  activation.block = noBlock();
}

/** A dealt seat chooses all its cards at once. A blocker who chooses none lets the mover by. */
export function commitCards(
  play: Play,
  side: 'cards' | 'guards',
  seat: number,
  held: Held[],
): Refusal | null {
  const { block } = activationOf(play.state);
  const most = cardLimits(play)[side];
  const refusal = held.length > most ? refuse('tooManyCards', most) : checkInHand(play.state, seat, held);
  if (refusal) return refusal;
  if (side === 'guards') Object.assign(block, { guards: held.map(cardOf), guardsIn: true });
  else if (held.length === 0) letBy(play);
  else Object.assign(block, { cards: held.map(cardOf), cardsIn: true, declared: true });
  return null;
}

/** A real seat's cards are typed one by one. Null ends the list. */
export function showCard(play: Play, side: 'cards' | 'guards', skater: Skater, card: Card | null): void {
  const { block } = activationOf(play.state);
  if (card) {
    block.declared = true;
    block[side].push(card);
    play.events.push({ type: 'block-card', rule: 'D23', ...her(skater), card, guard: side === 'guards' });
    playCard(play, skater.seat, card, 'hand');
  } else if (side === 'guards') block.guardsIn = true;
  else if (block.cards.length > 0) block.cardsIn = true;
  else letBy(play);
}

/** D23: the cards that the app held back are played, now that both sides are in. */
function showBlock(play: Play): void {
  const { state, events } = play;
  const { block } = activationOf(state);
  const [blocker, mover] = [offererOf(state), moverOf(state)];
  block.shown = true;
  for (const [skater, played] of [[blocker, block.cards] as const, [mover, block.guards] as const]) {
    if (isReal(state, skater.seat)) continue;
    for (const card of played) {
      events.push({ type: 'block-card', rule: 'D23', ...her(skater), card, guard: skater === mover });
      playCard(play, skater.seat, card, 'hand');
    }
  }
}

/** D24, D25, D43. */
function settleBlock(play: Play): void {
  const { state, events } = play;
  const activation = activationOf(state);
  const [blocker, mover] = [offererOf(state), moverOf(state)];
  const { cards, guards } = activation.block;
  const terms = termsOf(play);
  const outcome = resultOfBlock(terms, cards, guards);
  const { result } = outcome;
  const lost = stepsLost(outcome, strideOf(state).steps);
  events.push({
    ...{ type: 'blocked', rule: terms.full ? 'D24' : 'D43', ...meeting(state), cards, guards },
    ...{ ...outcome, limits: [terms.strength, terms.poise], lost },
  });
  blocker.spent = true;
  jamOf(state).blocks += 1;
  formToChange(state, blocker).blocks += 1;
  closeOffer(activation);

  if (endsMove(result)) {
    formToChange(state, blocker).hits += 1;
    mover.thrust = result === 'stopped' || has(play, mover, 'Bounce Back') ? 1 : 0;
    mover.down = result === 'down';
    Object.assign(activation, { stride: null, route: null, offers: [] });
  } else {
    strideOf(state).steps -= lost;
    interrupt(play);
  }
  if (result === 'down')
    activation.trials.unshift({ kind: 'soul', skater: activation.skater, card: null, asked: [] });
}

/** D22: the mover may plan again, and what she had meant to do is proposed. */
export function interrupt({ state }: Bout): void {
  const activation = activationOf(state);
  activation.interrupted = activation.route ?? activation.interrupted;
  activation.route = null;
}
