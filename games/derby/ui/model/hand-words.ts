import { cardName } from '../../../../engine/cards';
import { cardOf, type Held } from '../../rules/cards/cards';
import type { HandPurpose } from '../../rules/questions';

const words: Record<HandPurpose | 'play', [withCards: string, withNone: string]> = {
  play: ['Play', 'From the deck'],
  lay: ['Lay', ''],
  strategist: ['Change', 'Keep them all'],
  recover: ['Play', 'No card'],
  block: ['Block with', 'Let her by'],
  guard: ['Guard with', 'No guard'],
};

export const namesOf = (cards: Held[]): string => cards.map((held) => cardName(cardOf(held))).join(' ');

/** The words on the button that plays these cards from a dealt hand. */
export function actionWith(purpose: HandPurpose | 'play', cards: Held[]): string {
  const [verb, withNone] = words[purpose];
  if (cards.length === 0) return withNone;
  return `${verb} ${purpose === 'lay' && cards.length > 1 ? 'these' : namesOf(cards)}`;
}
