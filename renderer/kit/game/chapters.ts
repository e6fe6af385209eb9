import type { Seen } from './game-screens';
import type { GameTitle } from './game-title';

type Game = Seen & { screens: GameTitle };

const numbered = ({ screens }: Game, chapter: number) => `${screens.chapter} ${chapter}`;

/** "Turn 3", "Last jam". */
export const chapterName = (game: Game, chapter: number): string =>
  game.screens.chapterName?.(game, chapter) ?? numbered(game, chapter);

/** Whether a chapter goes by its number. */
export const isNumbered = (game: Game, chapter: number): boolean =>
  chapterName(game, chapter) === numbered(game, chapter);
