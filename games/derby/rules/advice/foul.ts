import { type Card, fullDeck } from '../../../../engine/cards';
import { sumOf } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { endsMove, resultOfBlock } from '../activation/block-result';
import { termsOf } from '../activation/block-terms';
import { afterFoul, type Foul, foulOf } from '../activation/foul';
import { type Bout, formOf, jamOf, skaterAt } from '../bout';
import { king } from '../cards/cards';
import { roundsInJam } from '../setup';
import { attributeOf, has, isJammer } from '../skaters';
import type { Skater } from '../state';
import { stakes } from './stakes';

/** D3, D26: the chance that the referee sees a foul of hers that works. */
export const riskOfPenalty = (bout: Bout, skater: Skater): number =>
  has(bout, skater, 'Innocent Look') && !formOf(bout.state, skater).excused
    ? 0
    : (king - attributeOf(bout, skater, 'soul')) / king;

/** D26: the chance that the top card turns the block round, by ending the move or by saving it. Any card of the 52 may come. */
export function chanceOfTurning(bout: Bout, foul: Foul): number {
  const turns = (card: Card) => endsMove(afterFoul(bout, foul, card).result) === (foul.side === 'cards');
  return fullDeck.filter(turns).length / fullDeck.length;
}

/** In steps: the box and its point, for a blocker and for a jammer, and keeping the team's one foul for a later round. */
const costs = { box: 20, jammersBox: 70, foulInHand: 1.5 };

/** D26: what the top card would do on average, less the box if it works and is seen. */
export function worthOfFoul(bout: Bout): number {
  const foul = assertDefined(foulOf(bout), 'a foul');
  const skater = skaterAt(bout.state, foul.skater);
  const { jostled, stopped, down } = stakes(bout);
  const terms = termsOf(bout);
  function lossWith(card: Card) {
    const { cards, guards, gain } = afterFoul(bout, foul, card);
    const { result, force } = resultOfBlock(terms, cards, guards);
    const loss =
      result === 'dodged' ? 0 : result === 'jostled' ? jostled(force) : result === 'down' ? down : stopped;
    return { loss, gain };
  }
  const now = lossWith(foul.card).loss;
  const penalty = riskOfPenalty(bout, skater) * (isJammer(skater) ? costs.jammersBox : costs.box);
  const total = sumOf(fullDeck, (card) => {
    const { loss, gain } = lossWith(card);
    return (foul.side === 'cards' ? 1 : -1) * (loss - now) - (gain > 0 ? penalty : 0);
  });
  return total / fullDeck.length - costs.foulInHand * Number(jamOf(bout.state).round < roundsInJam(bout));
}

export const proposeFoul = (bout: Bout): boolean => worthOfFoul(bout) > 0;
