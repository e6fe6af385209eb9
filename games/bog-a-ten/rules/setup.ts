import { z } from 'zod';
import { nameSchema, playerSchema, sourceSchema } from '../../../engine/game';
import { isRefusal, read, type Refusal } from '../../../engine/refusal';
import { alike, capital } from '../../../engine/words';
import { type Chart, chartSchema, isChart, type Lagoon, tabletopSchema } from './chart/chart';
import { playable } from './chart/problems';
import { drawingSchema, playedChart } from './lagoons/format';
import lostLagoon from './lagoons/lost-lagoon.json' with { type: 'json' };

import { optionsSchema, presets } from './options';
import { refuse } from './refusals';
import { houseSchema } from './wildlife/house-rules';

export const maxCrews = 8;

export const colours = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'white', 'pink'] as const;
export const colourSchema = z.enum(colours);
export type Colour = z.infer<typeof colourSchema>;

export const nameOfColour = (colour: Colour): string => capital(colour);

export const entrantSchema = z.strictObject({
  name: nameSchema,
  colour: colourSchema,
  player: playerSchema.default('person'),
  cards: sourceSchema.default('real'),
  /** B47: how many of its retainers are veterans. */
  veterans: z.int().min(1).max(3).optional(),
});
export type Entrant = z.infer<typeof entrantSchema>;

const crewCount = `1 to ${maxCrews} crews play`;

const tableSchema = z.strictObject({
  crews: z.array(entrantSchema).min(1, crewCount).max(maxCrews, crewCount),
  options: optionsSchema.default(presets.classic.options),
  house: houseSchema.nullable().default(null),
  straws: sourceSchema.default('dealt'),
  balls: sourceSchema.default('dealt'),
});

/** A game is played on the `lagoon` that is drawn, or with models on a `tabletop`, or else on the standard chart. */
const choicesSchema = tableSchema.extend({
  lagoon: drawingSchema.optional(),
  tabletop: tabletopSchema.optional(),
});
export type Choices = z.infer<typeof choicesSchema>;

/** It holds its own copy of the map and the house rules, so nothing done to those later changes the game. */
export const setupSchema = tableSchema.extend({ chart: z.union([playedChart, tabletopSchema]) });
export type Setup = z.infer<typeof setupSchema>;

export const standardChart: Chart = chartSchema.parse(lostLagoon);

/** Why a crew could be mistaken for one of the others, if it could. */
export function clash(crew: Pick<Entrant, 'name' | 'colour'>, others: readonly Entrant[]): Refusal | null {
  const named = others.find(({ name }) => alike(name, crew.name));
  if (named) return refuse('nameTaken', 'crew', named.name);
  const coloured = others.find(({ colour }) => colour === crew.colour);
  return coloured ? refuse('colourTaken', coloured.name, crew.colour) : null;
}

export const checkPlayer = (lagoon: Lagoon, { player }: Pick<Entrant, 'player'>): Refusal | null =>
  player === 'person' || isChart(lagoon) ? null : refuse('botNeedsMap');

export function setUp(input: unknown): Setup | Refusal {
  const choices = read(choicesSchema, input, 'a set-up for Bog-A-Ten');
  if (isRefusal(choices)) return choices;
  const { lagoon, tabletop, ...table } = choices;
  if (lagoon && tabletop) return refuse('mapAndModels');
  const chart = tabletop ?? lagoon?.chart ?? standardChart;
  const refusals = table.crews.map(
    (crew, i) => clash(crew, table.crews.slice(0, i)) ?? checkPlayer(chart, crew),
  );
  return refusals.find(isRefusal) ?? (lagoon && playable(lagoon.chart)) ?? { ...table, chart };
}
