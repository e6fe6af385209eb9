import { z } from 'zod';
import { id, number, request } from './fields';

const words = z.string().max(2000);
const place = z.number().min(-1e6).max(1e6);
const length = z.number().positive().max(1e6);

/** A campaign's standings, as the room is to read them. A Table is sent these words and nothing else of it. */
const sheetSchema = z.strictObject({
  headline: words,
  /** The headings of the figures. The last is the one that counts. */
  columns: z.array(words).max(8),
  rows: z
    .array(
      z.strictObject({
        place: number.nullable(),
        name: words,
        colour: z.string().regex(/^#[\da-f]{6}$/i),
        figures: z.array(words).max(8),
      }),
    )
    .max(500),
});
export type Sheet = z.infer<typeof sheetSchema>;

/** What hides the game on the Table. */
const overlaySchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('blank') }),
  /** How the open game stands, which each Table works out from its own public view. */
  z.strictObject({ is: z.literal('game') }),
  z.strictObject({ is: z.literal('campaign'), campaign: id, title: words, sheet: sheetSchema }),
  z.strictObject({ is: z.literal('rule'), kind: id, rule: id }),
]);
export type Overlay = z.infer<typeof overlaySchema>;

/** In the board's units. */
const frameSchema = z.strictObject({ x: place, y: place, width: length, height: length });

/** What the umpire puts on the Table, over the game. */
export const directionRequests = [
  request('overlay', { overlay: overlaySchema.nullable() }),
  request('turn-page', { by: z.literal([-1, 1]) }),
  request('frame-board', { game: id, frame: frameSchema.nullable() }),
  request('point', { game: id, at: z.tuple([place, place]) }),
] as const;

export interface Direction {
  overlay: Overlay | null;
  /** How many of the overlay's pages the umpire has turned. While it is null, they turn by themselves. */
  turned: number | null;
  /** A part of the open game's board. */
  frame: z.infer<typeof frameSchema> | null;
}

export const undirected: Direction = { overlay: null, turned: null, frame: null };

export type DirectionStatus =
  | ({ type: 'direction' } & Direction)
  /** It is gone in a moment, so a Table that connects later is not told. */
  | { type: 'pointer'; game: string; at: [number, number] };
