import type { BotLevel } from '../../../engine/game';

/** `random` is for tests and simulations, so no screen offers it. */
export const botLevels: [BotLevel, string][] = [
  ['novice', 'Novice'],
  ['club', 'Club'],
  ['expert', 'Expert'],
];
