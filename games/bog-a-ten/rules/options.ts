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
  /** B48 to B53. */
  fullSteam: z.boolean().default(false),
  flight: z.boolean().default(false),
  digging: z.boolean().default(false),
  templeRun: z.boolean().default(false),
  startingJoker: z.boolean().default(false),
  relief: z.boolean().default(false),
});
export type Options = z.infer<typeof optionsSchema>;

const laterOptions = ['fullSteam', 'flight', 'digging', 'templeRun', 'startingJoker', 'relief'];

/** Without the later options that are off, as releases before them stored it. Digests of that are kept, to compare copies by. */
export const asFirstStored = (options: Options): Partial<Options> =>
  Object.fromEntries(Object.entries(options).filter(([key, value]) => value || !laterOptions.includes(key)));

const classic = optionsSchema.parse({});

export const presets = {
  'club-night': {
    name: 'Club night',
    options: {
      ...{ ...classic, fullSteam: true, flight: true, digging: true },
      ...{ templeRun: true, startingJoker: true, relief: true },
    },
  },
  classic: { name: 'Classic', options: classic },
  'short-evening': { name: 'Short evening', options: { ...classic, stonesPerTurn: 5 } },
  everything: {
    name: 'Everything',
    options: { ...classic, bestiary: true, neanderthals: true, rivalry: true, jokers: 2 },
  },
} satisfies Record<string, { name: string; options: Options }>;

/** What the app offers first. A set-up that gives no options is Classic. */
export const usualPreset = presets['club-night'];
