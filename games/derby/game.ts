import type { GameModule } from '../../engine/bots';
import { derbyBots } from './bots';
import { derby as game } from './rules';

export const derby: GameModule = { game, bots: derbyBots };
