import type { Card } from '../../../../engine/cards';
import { sumOf } from '../../../../engine/lists';
import { afterFoul, type Foul } from '../activation/foul';
import { type Bout, formOf, skaterAt } from '../bout';
import { valueOf } from '../cards/cards';
import { isReal, pilesOf } from '../cards/deck';
import type { BlockResult } from '../events';
import { attributeOf, has } from '../skaters';
import { cardsToRemake, type Knower, unseenCards } from './unseen';

export interface FoulOdds {
  /** The chance of each result that the block could come to. */
  results: Map<BlockResult, number>;
  /** The chance that it does better for her. */
  works: number;
  /** The chance that it does better, and the referee's card is then above her Soul. */
  seen: number;
}

/** D3, D11, D26: over every card that could be on top of her deck, and every card that could follow it. */
export function foulOdds(bout: Bout, foul: Foul, knower: Knower): FoulOdds {
  const { state } = bout;
  const skater = skaterAt(state, foul.skater);
  const { seat } = skater;
  const left = isReal(state, seat) ? Infinity : pilesOf(state, seat).stock.length;
  const remade = cardsToRemake(bout, seat, knower);
  const tops = left === 0 ? remade : unseenCards(bout, seat, knower);
  const soul = attributeOf(bout, skater, 'soul');

  function chanceSeen(top: Card): number {
    if (has(bout, skater, 'Innocent Look') && !formOf(state, skater).excused) return 0;
    const next = left === 1 ? [...remade, top] : tops.filter((card) => card !== top);
    return next.filter((card) => valueOf(card) > soul).length / next.length;
  }

  const outcomes = tops.map((top) => ({ top, ...afterFoul(bout, foul, top) }));
  const shareOf = (wanted: BlockResult) =>
    outcomes.filter(({ result }) => result === wanted).length / tops.length;
  const bestFirst = outcomes.toSorted((a, b) => b.gain - a.gain);
  return {
    results: new Map(bestFirst.map(({ result }) => [result, shareOf(result)])),
    works: outcomes.filter(({ gain }) => gain > 0).length / tops.length,
    seen: sumOf(outcomes, ({ top, gain }) => (gain > 0 ? chanceSeen(top) : 0)) / tops.length,
  };
}
