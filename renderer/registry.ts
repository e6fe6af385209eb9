import type { GameScreens } from './app/game-screens';
import { bogATenScreens } from './bog-a-ten';
import { derbyScreens } from './derby';

export const allScreens: readonly GameScreens[] = [bogATenScreens, derbyScreens];
