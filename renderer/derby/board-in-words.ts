import type { GameScreens } from '../app/game-screens';
import type { Derby } from '../../rules/derby';

export const boardInWords: GameScreens<Derby>['boardInWords'] = () => [];
