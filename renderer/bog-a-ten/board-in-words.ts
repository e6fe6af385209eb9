import type { GameScreens } from '../app/game-screens';
import type { BogATen } from '../../rules/bog-a-ten';

export const boardInWords: GameScreens<BogATen>['boardInWords'] = () => [];
