import { z } from 'zod';

/** The two copies that an import compares: this machine's and the file's. */
export const sides = ['here', 'file'] as const;
export type Side = (typeof sides)[number];

/** The keys of the conflicts that each copy is to win, and the copy that wins any others. */
export interface MergeChoices extends Record<Side, string[]> {
  rest?: Side;
}

export const noChoices: MergeChoices = { here: [], file: [] };

/** What to do when some of a file is here already: put that in the bin, add the file as a copy, or merge the two. */
export type ConflictChoice = 'replace' | 'keep-both' | MergeChoices;

const conflictSchema = z.object({
  key: z.string(),
  about: z.string(),
  /** Where or how the two copies diverge. */
  cause: z.string(),
  here: z.string(),
  file: z.string(),
  /** What becomes of the copy that is not chosen. */
  afterwards: z.string(),
});

/** A game or a term that was changed differently in the two copies. */
export type Conflict = z.infer<typeof conflictSchema>;

const named = { is: z.enum(['campaign', 'game']), id: z.string(), name: z.string() };

/** The host's reply to a sound file. It comes by HTTP, so the page has to parse it. */
export const importResultSchema = z.discriminatedUnion('result', [
  z.object({
    result: z.enum(['imported', 'identical', 'updated', 'up-to-date', 'merged', 'replaced', 'kept-both']),
    ...named,
    games: z.int(),
    /** The names of what was put on the shelf. */
    shelved: z.array(z.string()),
    /** What the file had that this machine lacked, and the other way about. */
    fromFile: z.array(z.string()),
    fromHere: z.array(z.string()),
    /** Sentences on what went to the bin, left a campaign or had to be changed. */
    notes: z.array(z.string()),
  }),
  /** Nothing has been written. The file must be sent again with a choice. */
  z.object({ result: z.literal('clash'), ...named, conflicts: z.array(conflictSchema) }),
]);

export type ImportResult = z.infer<typeof importResultSchema>;
export type Clash = Extract<ImportResult, { result: 'clash' }>;
export type ImportReport = Exclude<ImportResult, Clash>;
