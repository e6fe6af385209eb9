import type { GameTitle } from './app/game-title';
import { bogATenTitle } from './bog-a-ten/title';
import { derbyTitle } from './derby/title';

export const allTitles: readonly GameTitle[] = [bogATenTitle, derbyTitle];
