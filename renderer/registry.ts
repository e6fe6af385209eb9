import type { GameScreens } from './app/game-screens';
import { bogATenScreens } from './bog-a-ten';

export const allScreens: readonly GameScreens[] = [bogATenScreens];
