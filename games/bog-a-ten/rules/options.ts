import { z } from 'zod';

export const maxJokers = 4;

export const optionsSchema = z.strictObject({
  swimming: z.boolean().default(true),
  sharksAttackLaunches: z.boolean().default(false),
  aimAfterCards: z.boolean().default(false),
  elimination: z.boolean().default(false),
  islandsPerCrew: z.int().min(1).max(5).default(2),
  stonesPerTurn: z.int().min(1).max(5).default(1),
  bestiary: z.boolean().default(false),
  neanderthals: z.boolean().default(false),
  rivalry: z.boolean().default(false),
  jokers: z.int().min(0).max(maxJokers).default(0),
});
export type Options = z.infer<typeof optionsSchema>;

const classic = optionsSchema.parse({});

export const presets = {
  classic: { name: 'Classic', options: classic },
  'short-evening': { name: 'Short evening', options: { ...classic, stonesPerTurn: 5 } },
  everything: {
    name: 'Everything',
    options: { ...classic, bestiary: true, neanderthals: true, rivalry: true, jokers: 2 },
  },
} satisfies Record<string, { name: string; options: Options }>;
