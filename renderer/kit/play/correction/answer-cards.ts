import type { Line } from '../../../../protocol/messages';
import type { GameScreens, Seen, Turned } from '../../game/game-screens';

/** Some answers, as the cards that they showed and the number that showed none. */
export interface AnswerCardList {
  cards: Turned[];
  others: number;
}

export function answerCardsOf(game: Seen & { screens: GameScreens }, lines: Line[]): AnswerCardList {
  const shown = lines.map(({ events }) => events.flatMap((event) => game.screens.turned(game, event) ?? []));
  return { cards: shown.flat(), others: shown.filter(({ length }) => length === 0).length };
}
