import type { GameModule } from '../../engine/bots';
import { bogATenBots } from './bots';
import { reviewer } from './bots/review';
import { bogATen as game } from './rules';
import { daily } from './rules/daily';

export const bogATen: GameModule = { game, bots: bogATenBots, daily, reviewer };
