import { z } from 'zod';

export const botSpeeds = [1, 2, 4] as const;

/** What the umpire has chosen for every game, kept from one start to the next. */
export const preferencesSchema = z.strictObject({
  /** Hints and odds: nowhere, on the Console, or on the Table too. */
  help: z.enum(['off', 'console', 'table']),
  botSpeed: z.literal(botSpeeds),
  /** On the Table. */
  textSize: z.enum(['usual', 'large', 'largest']),
  highContrast: z.boolean(),
  /** Whether the room sees the Console itself, as with a mirrored projector. */
  consoleInRoom: z.boolean(),
  volume: z.int().min(0).max(100),
  muted: z.boolean(),
  /** Whether the big moments are played over the board. */
  moments: z.boolean(),
  /** Reduced motion, whatever each screen's own system says. */
  still: z.boolean(),
  /** What was last chosen on some pages, such as the paper to print on. Each page checks its own. */
  remembered: z.record(z.string().max(60), z.unknown()),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const usualPreferences: Preferences = {
  help: 'console',
  botSpeed: 1,
  textSize: 'usual',
  highContrast: false,
  consoleInRoom: false,
  volume: 60,
  muted: false,
  moments: true,
  still: false,
  remembered: {},
};
