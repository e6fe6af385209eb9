import type { GameScreens } from '../../app/game-screens';
import type { BogATen } from '../../../rules/bog-a-ten';

export const momentOf: GameScreens<BogATen>['momentOf'] = () => null;
export const cueOf: GameScreens<BogATen>['cueOf'] = () => null;
