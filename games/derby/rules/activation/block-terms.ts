import { assertDefined } from '../../../../engine/refusal';
import { activationOf, type Bout, moverOf, skaterAt } from '../bout';
import { presetOf } from '../presets';
import { attributeOf, has, isJammer, poiseOf } from '../skaters';
import type { Offer, Skater, State, Zone } from '../state';
import type { BlockTerms } from './block-result';
import { mostThrust } from './thrust';

export const offerOf = (state: State): Offer => assertDefined(activationOf(state).offers[0], 'an offer');

/** The skater who is being asked to block or whip the mover. */
export const offererOf = (state: State): Skater => skaterAt(state, offerOf(state).by);

/** The most cards that each side may play, before the size of its hand. */
export interface CardLimits {
  cards: number;
  guards: number;
}

/** D23. With a card of every suit she could never be touched. */
export const mostGuards = 3;

/** D23: a blocker whose Strategy is higher by so much plays two cards in her outer zone too. */
export const clearEdge = 2;

/** D3, D23, D43: for a mover who meets this blocker in this zone, at this thrust. */
export function limitsBetween(
  bout: Bout,
  blocker: Skater,
  mover: Skater,
  zone: Zone,
  thrust = mover.thrust,
): CardLimits {
  if (!presetOf(bout).fullBlocks) return { cards: 1, guards: 1 };
  const edge = attributeOf(bout, blocker, 'strategy') - attributeOf(bout, mover, 'strategy');
  const sprints = thrust === mostThrust && !(isJammer(mover) && has(bout, mover, 'Slippery'));
  return {
    cards: zone === 'inner' || edge >= clearEdge || has(bout, blocker, 'Long Reach') ? 2 : 1,
    guards: mostGuards - Number(edge > 0) - Number(sprints),
  };
}

/** For the block that is being offered. */
export const cardLimits = (bout: Bout): CardLimits =>
  limitsBetween(bout, offererOf(bout.state), moverOf(bout.state), offerOf(bout.state).zone);

export const termsBetween = (bout: Bout, blocker: Skater, mover: Skater, lane = mover.lane): BlockTerms => ({
  strength: attributeOf(bout, blocker, 'strength'),
  poise: poiseOf(bout, mover),
  lane,
  full: presetOf(bout).fullBlocks,
});

/** For the block that is being offered. */
export const termsOf = (bout: Bout): BlockTerms =>
  termsBetween(bout, offererOf(bout.state), moverOf(bout.state));
