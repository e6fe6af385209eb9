import type { GameModule } from '../../engine/bots';
import { derbyBots } from './bots';
import { reviewer } from './bots/review';
import { derby as game } from './rules';
import { daily } from './rules/daily';

export const derby: GameModule = { game, bots: derbyBots, daily, reviewer };
