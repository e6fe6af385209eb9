import { cardName } from '../../../../../engine/cards';
import { assertDefined } from '../../../../../engine/refusal';
import { count } from '../../../../../engine/words';
import { cardLimits, offererOf, termsOf } from '../../activation/block-terms';
import { foulOf } from '../../activation/foul';
import { activationOf, type Bout, moverOf, skaterAt } from '../../bout';
import { rankName } from '../../cards/cards';
import { isReal } from '../../cards/deck';
import { shortName } from '../names';
import { rated, type Words } from './words';

const upTo = (cards: number) => (cards === 1 ? 'one card' : `up to ${count(cards, 'card')}`);

/** D22, D23, D43. `isTyped` is for the cards of a real deck. */
export function blockWords(bout: Bout, isTyped: boolean): Words {
  const { state } = bout;
  const { block } = activationOf(state);
  const { cards, guards } = cardLimits(bout);
  const { poise, full } = termsOf(bout);
  const name = shortName(bout, moverOf(state));
  const strength = rated(bout, offererOf(state), 'strength');

  if (block.faceDown || block.cards.length > 0)
    return ['a second card?', `If both land, and the better beats her guard, ${name} goes down.`, 'D23'];
  const action = block.declared ? 'show her block' : `block ${name}?`;
  const picks = `She picks ${upTo(cards)}, best within ${strength}.`;
  const rule = full ? 'D22' : 'D43';
  if (isTyped && !block.declared)
    return [action, `${picks} ${name} picks ${upTo(guards)}. Show them together.`, rule];
  const against = `${name} guards with ${upTo(guards)}, on poise ${rankName(poise)}`;
  return [action, `${picks} ${against}${full ? ', and dodges by matching suits' : ''}.`, rule];
}

/** D23, D24, D43. */
export function guardWords(bout: Bout, isTyped: boolean): Words {
  const { state } = bout;
  const { poise, full } = termsOf(bout);
  const blocker = offererOf(state);
  const action =
    isTyped && activationOf(state).block.guards.length > 0
      ? 'any more guards?'
      : `guard against ${shortName(bout, blocker)}`;
  const within = `best within poise ${rankName(poise)}`;
  const hit = `${upTo(cardLimits(bout).cards)} on ${rated(bout, blocker, 'strength')}`;
  return full
    ? [
        action,
        `With ${upTo(cardLimits(bout).guards)}, ${within}, against ${hit}. Matching a suit dodges it.`,
        'D23',
      ]
    : [action, `With one card, ${within}, against ${hit}. A tie lets her by.`, 'D43'];
}

/** D26. With a real deck, typing the top card is what says yes. */
export function foulWords(bout: Bout): Words {
  const { skater, card } = assertDefined(foulOf(bout), 'a foul');
  const her = skaterAt(bout.state, skater);
  const swap = isReal(bout.state, her.seat)
    ? `Turn the top card of the deck in place of ${cardName(card)}`
    : `Swap ${cardName(card)} for the top of the deck`;
  return [
    'risk a foul?',
    `${swap}. If it does better, a second card above ${rated(bout, her, 'soul')} is a penalty. Once a jam.`,
    'D26',
  ];
}
