import { z } from 'zod';
import { nameSchema, playerSchema, sourceSchema } from '../../engine/game';
import { isRefusal, read, type Refusal, refuse } from '../../engine/refusal';
import { type Chart, chartSchema } from './chart/chart';
import lostLagoon from './lagoons/lost-lagoon.json' with { type: 'json' };

export const maxCrews = 8;

export const colours = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'white', 'pink'] as const;
export const colourSchema = z.enum(colours);
export type Colour = z.infer<typeof colourSchema>;

export const nameOfColour = (colour: Colour): string => colour.charAt(0).toUpperCase() + colour.slice(1);

export const optionsSchema = z.strictObject({
  swimming: z.boolean().default(true),
  sharksAttackLaunches: z.boolean().default(false),
  aimAfterCards: z.boolean().default(false),
  elimination: z.boolean().default(false),
  islandsPerCrew: z.int().min(1).max(5).default(2),
  stonesPerTurn: z.int().min(1).max(5).default(1),
});
export type Options = z.infer<typeof optionsSchema>;

const classic = optionsSchema.parse({});

export const presets = {
  classic: { name: 'Classic', options: classic },
  'short-evening': { name: 'Short evening', options: { ...classic, stonesPerTurn: 5 } },
} satisfies Record<string, { name: string; options: Options }>;

export const entrantSchema = z.strictObject({
  name: nameSchema,
  colour: colourSchema,
  player: playerSchema.default('person'),
  cards: sourceSchema.default('real'),
});
export type Entrant = z.infer<typeof entrantSchema>;

const crewCount = `1 to ${maxCrews} crews play`;

const choicesSchema = z.strictObject({
  crews: z.array(entrantSchema).min(1, crewCount).max(maxCrews, crewCount),
  options: optionsSchema.default(classic),
  straws: sourceSchema.default('dealt'),
  balls: sourceSchema.default('dealt'),
});
export type Choices = z.infer<typeof choicesSchema>;

export const setupSchema = choicesSchema.extend({ chart: chartSchema });
export type Setup = z.infer<typeof setupSchema>;

export const standardChart: Chart = chartSchema.parse(lostLagoon);

/** Why a crew could be mistaken for one of the others, if it could. */
export function clash(crew: Pick<Entrant, 'name' | 'colour'>, others: readonly Entrant[]): Refusal | null {
  const named = others.find(({ name }) => name.toLowerCase() === crew.name.toLowerCase());
  if (named) return refuse(`There is already a crew called ${named.name}.`);
  const coloured = others.find(({ colour }) => colour === crew.colour);
  return coloured ? refuse(`${coloured.name} already sails in ${crew.colour}.`) : null;
}

export function setUp(input: unknown): Setup | Refusal {
  const choices = read(choicesSchema, input, 'a set-up for Bog-A-Ten');
  if (isRefusal(choices)) return choices;
  const clashes = choices.crews.map((crew, i) => clash(crew, choices.crews.slice(0, i)));
  return clashes.find(isRefusal) ?? { ...choices, chart: standardChart };
}
