import { fullDeck } from '../../../../engine/cards';
import { assertDefined } from '../../../../engine/refusal';
import { endsMove } from '../activation/block-result';
import { afterFoul, foulOf } from '../activation/foul';
import { type Bout, formOf, moverOf, skaterAt, strideOf } from '../bout';
import { king } from '../cards/cards';
import { attributeOf, has, isJammer } from '../skaters';
import type { Skater } from '../state';

/** D3, D26: the chance that the referee sees a foul of hers that works. */
export const riskOfPenalty = (bout: Bout, skater: Skater): number =>
  has(bout, skater, 'Innocent Look') && !formOf(bout.state, skater).excused
    ? 0
    : (king - attributeOf(bout, skater, 'soul')) / king;

/** A blocker fouls to stop a jammer with far to go, if the cards that do that are most of those that the referee would look at. */
export function proposeFoul(bout: Bout): boolean {
  const { state } = bout;
  const foul = assertDefined(foulOf(bout), 'a foul');
  const risk = riskOfPenalty(bout, skaterAt(state, foul.skater));
  const better = fullDeck.map((card) => afterFoul(bout, foul, card)).filter(({ gain }) => gain > 0);
  if (foul.side === 'guards' || !isJammer(moverOf(state))) return risk === 0;
  const stops = better.filter(({ result }) => endsMove(result)).length / better.length;
  return stops * strideOf(state).steps > 12 * risk;
}
