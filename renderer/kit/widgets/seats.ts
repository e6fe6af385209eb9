import type { BotLevel } from '../../../engine/game';
import { ladder } from '../../../engine/ladder';
import { capital } from '../../../engine/words';

/** `random` is for tests and simulations, so no screen offers it. */
export const botLevels: [BotLevel, string][] = ladder.map((level) => [level, capital(level)]);
