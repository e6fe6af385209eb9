import type { GameTitle } from '../kit/game/game-title';
import { bogATenTitle } from '../../games/bog-a-ten/ui/title';
import { derbyTitle } from '../../games/derby/ui/title';

export const allTitles: readonly GameTitle[] = [bogATenTitle, derbyTitle];
