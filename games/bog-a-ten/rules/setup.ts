import { z } from 'zod';
import { sourceSchema } from '../../../engine/game';
import { hasRepeats } from '../../../engine/lists';
import { isRefusal, read, type Refusal } from '../../../engine/refusal';
import { type Chart, chartSchema, tabletopSchema } from './chart/chart';
import { playable } from './chart/problems';
import { checkPlayer, clash, entrantSchema, maxCrews } from './entrants';
import { drawingSchema, playedChart } from './lagoons/format';
import lostLagoon from './lagoons/lost-lagoon.json' with { type: 'json' };
import { relicsSchema } from './night/relics';
import { twistSchema } from './night/twists';
import { termsSchema } from './open/state';
import { optionsSchema, presets } from './options';
import { refuse } from './refusals';
import { houseSchema } from './wildlife/house-rules';

const crewCount = `1 to ${maxCrews} crews play`;

const tableSchema = z.strictObject({
  crews: z.array(entrantSchema).max(maxCrews, crewCount),
  /** B54: the terms of an open table, if it is one. */
  open: termsSchema.optional(),
  /** B3: each crew's start mark, from 0. Without them the crews take the marks in seat order. */
  marks: z
    .array(
      z
        .int()
        .min(0)
        .max(maxCrews - 1),
    )
    .max(maxCrews)
    .optional(),
  options: optionsSchema.default(presets.classic.options),
  house: houseSchema.nullable().default(null),
  /** B56, B59. */
  twist: twistSchema.optional(),
  relics: relicsSchema.optional(),
  straws: sourceSchema.default('dealt'),
  balls: sourceSchema.default('dealt'),
});

/** B54: only an open table may start with nobody there. */
const hasCrews = ({ crews, open }: z.infer<typeof tableSchema>) => crews.length > 0 || open !== undefined;
const noCrews = { path: ['crews'], error: crewCount };

const ownMarks = 'each crew has a start mark of its own';
const hasOwnMarks = ({ crews, marks }: z.infer<typeof tableSchema>): boolean =>
  !marks || (marks.length === crews.length && !hasRepeats(marks));

/** A game is played on the `lagoon` that is drawn, or with models on a `tabletop`, or else on the standard chart. */
const choicesSchema = tableSchema
  .extend({
    lagoon: drawingSchema.optional(),
    tabletop: tabletopSchema.optional(),
  })
  .refine(hasCrews, noCrews)
  .refine(hasOwnMarks, ownMarks);
export type Choices = z.infer<typeof choicesSchema>;

/** It holds its own copy of the map and the house rules, so nothing done to those later changes the game. */
export const setupSchema = tableSchema
  .extend({ chart: z.union([playedChart, tabletopSchema]) })
  .refine(hasCrews, noCrews)
  .refine(hasOwnMarks, ownMarks);
export type Setup = z.infer<typeof setupSchema>;

export const standardChart: Chart = chartSchema.parse(lostLagoon);

export function setUp(input: unknown): Setup | Refusal {
  const choices = read(choicesSchema, input, 'a set-up for Bog-A-Ten');
  if (isRefusal(choices)) return choices;
  const { lagoon, tabletop, ...table } = choices;
  if (lagoon && tabletop) return refuse('mapAndModels');
  if (tabletop && table.open?.bots) return refuse('botNeedsMap');
  if (tabletop && table.twist) return refuse('twistNeedsMap');
  if (table.open && (table.twist || table.relics || table.crews.some(({ outfit }) => outfit)))
    return refuse('openTableInSeason');
  const chart = tabletop ?? lagoon?.chart ?? standardChart;
  const refusals = table.crews.map(
    (crew, i) => clash(crew, table.crews.slice(0, i)) ?? checkPlayer(chart, crew),
  );
  return refusals.find(isRefusal) ?? (lagoon && playable(lagoon.chart)) ?? { ...table, chart };
}
