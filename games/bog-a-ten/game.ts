import type { GameModule } from '../../engine/bots';
import { bogATenBots } from './bots';
import { bogATen as game } from './rules';

export const bogATen: GameModule = { game, bots: bogATenBots };
