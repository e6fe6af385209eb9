import { z } from 'zod';

/** What to do when some of a file is here already. */
export const settlements = ['replace', 'keep-both'] as const;
export type Settlement = (typeof settlements)[number];

const copySchema = z.object({
  name: z.string(),
  games: z.int(),
  /** The lines of its games' journals that have not been undone. */
  entries: z.int(),
  playedAt: z.string(),
});

/** One side of a clash: what is here, or what is in the file. */
export type Copy = z.infer<typeof copySchema>;

const named = { is: z.enum(['campaign', 'game']), id: z.string(), name: z.string() };

/** The answer to a file that is sound. It comes by HTTP, so a page reads it with this. */
export const arrivalSchema = z.discriminatedUnion('result', [
  z.object({
    result: z.enum(['imported', 'replaced', 'kept-both', 'identical']),
    ...named,
    games: z.int(),
    /** The names of what was put on the shelf. */
    shelved: z.array(z.string()),
  }),
  /** Nothing has been written. The file must be sent again with a settlement. */
  z.object({
    result: z.literal('clash'),
    ...named,
    here: copySchema,
    file: copySchema,
    /** Whether it is only games of the file's campaign that are here, and not the campaign. */
    onlyGames: z.boolean(),
    /** The names of the games that would go to the bin, and that the file has no copy of. */
    onlyHere: z.array(z.string()),
    /** The names of the games that are in both, and were played later here. */
    newerHere: z.array(z.string()),
    /** The names of the other campaigns that would lose a game. */
    takenFrom: z.array(z.string()),
  }),
]);

export type Arrival = z.infer<typeof arrivalSchema>;
export type Clash = Extract<Arrival, { result: 'clash' }>;
export type Landed = Exclude<Arrival, Clash>;
