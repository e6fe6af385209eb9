import type { GameModule } from '../../engine/bots';
import { exampleBots } from './bots';
import { oneMore } from './rules';

export const example: GameModule = { game: oneMore, bots: exampleBots, hidden: true };
