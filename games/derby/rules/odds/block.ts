import { type Card, type Suit, suitOf, suits } from '../../../../engine/cards';
import { type BlockTerms, lands } from '../activation/block-result';
import { valueOf } from '../cards/cards';
import { meritOf } from '../cards/core-rule';
import { type HiddenHand, holdsNone } from './unseen';

const bestMerit = (cards: readonly Card[], attribute: number): number =>
  Math.max(0, ...cards.map((card) => meritOf(valueOf(card), attribute)));

/** D24, D35: the chance that no card of the mover's meets the best of these, so that it stops her if it lands. */
export function chanceUnmet(terms: BlockTerms, cards: readonly Card[], movers: HiddenHand): number {
  const force = bestMerit(cards, terms.strength);
  return holdsNone(movers, (guard) => meritOf(valueOf(guard), terms.poise) >= force);
}

/** D23, D24, D43: the chance that no card of the blocker's could stop a mover who guards with these. */
export function chanceSafe(terms: BlockTerms, guards: readonly Card[], blockers: HiddenHand): number {
  const brace = bestMerit(guards, terms.poise);
  return holdsNone(
    blockers,
    (card) => (!terms.full || lands(card, guards)) && meritOf(valueOf(card), terms.strength) > brace,
  );
}

/** Every way to pick so many different suits. */
function suitSets(size: number, from: readonly Suit[] = suits): Suit[][] {
  if (size === 0) return [[]];
  return from.flatMap((suit, i) => suitSets(size - 1, from.slice(i + 1)).map((rest) => [suit, ...rest]));
}

const shareOf = <T>(all: readonly T[], test: (each: T) => boolean): number =>
  all.filter(test).length / all.length;

/** D23: the chance that `least` of these cards land, if she guards with so many different suits, picked at random. */
export const chanceToLand = (cards: readonly Card[], guards: number, least = 1): number =>
  shareOf(suitSets(guards), (shown) => cards.filter((card) => !shown.includes(suitOf(card))).length >= least);

/** D23: the chance that these guards dodge a block of so many different suits, picked at random. */
export const chanceToDodge = (guards: readonly Card[], cards: number): number =>
  shareOf(suitSets(cards), (played) => played.every((suit) => guards.some((each) => suitOf(each) === suit)));
