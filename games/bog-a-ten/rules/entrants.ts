import { z } from 'zod';
import { nameSchema, playerSchema, sourceSchema } from '../../../engine/game';
import type { Refusal } from '../../../engine/refusal';
import { alike, capital } from '../../../engine/words';
import { isChart, type Lagoon } from './chart/chart';
import { outfitSchema } from './night/outfit';
import { styleSchema } from './night/styles';
import { refuse } from './refusals';

export const maxCrews = 8;

export const colours = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'white', 'pink'] as const;
export const colourSchema = z.enum(colours);
export type Colour = z.infer<typeof colourSchema>;

/** Each is light enough to be read on the dark panels, and to carry dark writing. */
export const crewColours: Record<Colour, string> = {
  red: '#ff6259',
  blue: '#5aa9ff',
  yellow: '#ffd93d',
  green: '#56d974',
  purple: '#bd8cff',
  orange: '#ff9a36',
  white: '#f4f2ea',
  pink: '#ff97cf',
};

export const nameOfColour = (colour: Colour): string => capital(colour);

export const entrantSchema = z.strictObject({
  name: nameSchema,
  colour: colourSchema,
  player: playerSchema.default('person'),
  cards: sourceSchema.default('real'),
  /** B47: how many of its retainers are veterans. */
  veterans: z.int().min(1).max(3).optional(),
  /** B57, B58. */
  outfit: outfitSchema.optional(),
  /** B60: for a bot. Its fresh crews have it too. */
  style: styleSchema.optional(),
});
export type Entrant = z.infer<typeof entrantSchema>;

/** Why a crew could be mistaken for one of the others, if it could. */
export function clash(crew: Pick<Entrant, 'name' | 'colour'>, others: readonly Entrant[]): Refusal | null {
  const named = others.find(({ name }) => alike(name, crew.name));
  if (named) return refuse('nameTaken', 'crew', named.name);
  const coloured = others.find(({ colour }) => colour === crew.colour);
  return coloured ? refuse('colourTaken', coloured.name, crew.colour) : null;
}

export const checkPlayer = (lagoon: Lagoon, { player }: Pick<Entrant, 'player'>): Refusal | null =>
  player === 'person' || isChart(lagoon) ? null : refuse('botNeedsMap');
