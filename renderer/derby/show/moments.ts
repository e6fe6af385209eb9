import type { GameScreens } from '../../app/game-screens';
import type { Derby } from '../../../rules/derby';

export const momentOf: GameScreens<Derby>['momentOf'] = () => null;
export const cueOf: GameScreens<Derby>['cueOf'] = () => null;
