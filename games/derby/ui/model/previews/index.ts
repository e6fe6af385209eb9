import type { Seat } from '../../../../../engine/game';
import { activationOf, type Bout } from '../../../rules/bout';
import { cardOf, type Held, valueOfHeld } from '../../../rules/cards/cards';
import type { Knower } from '../../../rules/odds/unseen';
import type { Question } from '../../../rules/questions';
import type { HandTerms } from '../hand-terms';
import { previewBlock, previewFoul, previewGuard, previewRanksInBlock } from './block';
import { previewLay, previewPlay, previewRanks, previewStrategy } from './move';
import { previewPackCard, previewStart } from './pack';
import type { Preview } from './preview';

/** Cards picked from a dealt hand. `slot` is the one being looked at, where several speed cards are laid. */
export interface Picked {
  cards: Held[];
  thrust: number;
  slot: number;
}

/** What some cards from a dealt hand would do. Only the coach who holds them may be shown it. */
export function previewCards(bout: Bout, seat: Seat, terms: HandTerms, picked: Picked): Preview | null {
  const { cards, thrust, slot } = picked;
  const [first, second] = cards;
  switch (terms.purpose) {
    case 'play':
      return terms.choosesSpeed
        ? previewPlay(bout, thrust, first, second)
        : previewPlay(bout, thrust, undefined, first);
    case 'lay': {
      const [skater, card] = [terms.skaters[slot], cards[slot]];
      return skater && card !== undefined ? previewLay(bout, skater, card) : null;
    }
    case 'pace':
      return first === undefined ? null : previewPackCard(bout, seat, cardOf(first));
    case 'block':
      return previewBlock(bout, cards.map(cardOf));
    case 'guard':
      return previewGuard(bout, cards.map(cardOf));
    case 'strategist':
      return {
        words: first === undefined ? 'Pick any cards to change.' : 'Discard these, and draw as many.',
      };
    case 'recover':
      if (first === undefined) return { words: 'She is dazed, and keeps her lane.' };
      return {
        words:
          valueOfHeld(first) > activationOf(bout.state).strategy
            ? 'It keeps her coherent.'
            : 'It is not high enough.',
      };
  }
}

/** What helps with a question whose cards the app does not hold. `knower` is the coach whose hand this screen may show. */
export function previewQuestion(bout: Bout, question: Question, knower: Knower): Preview | null {
  switch (question.for) {
    case 'start':
      return previewStart(bout, question.seat);
    case 'pace-card':
      return { words: '', showsFormations: true };
    case 'speed':
      return previewRanks(bout);
    case 'strategy':
      return previewStrategy(bout);
    case 'offer':
    case 'block-card':
      return previewRanksInBlock(bout, 'cards');
    case 'guard-card':
      return previewRanksInBlock(bout, 'guards');
    case 'foul':
    case 'foul-card':
      return previewFoul(bout, knower === question.seat ? knower : null);
    default:
      return null;
  }
}
