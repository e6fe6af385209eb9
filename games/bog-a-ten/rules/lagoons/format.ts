import { z } from 'zod';
import { type Format, refuseSize } from '../../../../engine/format';
import { isRefusal, readFiled } from '../../../../engine/refusal';
import { type Chart, chartSchema } from '../chart/chart';
import type { Point } from '../chart/geometry';
import {
  figure,
  fitsTable,
  longestSide,
  mostIslands,
  mostPoints,
  mostShorePoints,
  outlinesOf,
  pointCount,
  shorePointCount,
  tableLimit,
} from '../chart/limits';

/** Work in progress may stray off the table, but not further than this from its corner. */
const furthest = 10 * longestSide;

const isNear = (at: Point) => at.every((value) => Math.abs(value) <= furthest);

const marksOf = ({ islands, temple, exit, starts }: Chart): Point[] => [
  ...[...islands, temple].map(({ centre }) => centre),
  ...temple.stones,
  exit,
  ...starts,
];

const boundedChart = chartSchema
  .refine(fitsTable, tableLimit)
  .refine(({ islands }) => islands.length <= mostIslands, `a lagoon has ${mostIslands} islands at most`)
  .refine((chart) => pointCount(chart) <= mostPoints, `a lagoon has ${figure(mostPoints)} points at most`)
  .refine(
    (chart) => [marksOf(chart), ...outlinesOf(chart)].every((points) => points.every(isNear)),
    `no point lies more than ${figure(furthest)} from the corner of the table`,
  )
  .refine(
    ({ islands, temple, beaches }) => [...islands, temple].every(({ beach }) => beach in beaches),
    'each island names one of the beaches',
  );

/** A game's own copy, which may have come in a file. Routes are found round it, so its shore is limited too. */
export const playedChart = boundedChart.refine((chart) => shorePointCount(chart) <= mostShorePoints);

const offset = z.number().min(-furthest).max(furthest);
const extent = z.number().positive().max(furthest);

const backdropSchema = z.object({
  // Every JPEG opens with the bytes FF D8 FF, which are these letters in base64.
  jpeg: z.string().regex(/^\/9j\/[A-Za-z0-9+/]*={0,2}$/, 'a backdrop is a JPEG picture in base64'),
  x: offset,
  y: offset,
  width: extent,
  height: extent,
});

/** A picture to trace over, such as a photograph of the club's table. It is placed in the chart's units. */
export type Backdrop = z.infer<typeof backdropSchema>;

/** A lagoon as the editor keeps it. It may be unfinished: `playable` says whether it can be used. */
export interface Drawing {
  chart: Chart;
  backdrop: Backdrop | null;
}

export const drawingSchema: z.ZodType<Drawing> = z.object({
  chart: boundedChart,
  backdrop: backdropSchema.nullable().default(null),
});

export const lagoonFormat: Format<Drawing> = {
  id: 'lagoon',
  noun: 'a lagoon',
  version: 1,
  mostBytes: 2 * 2 ** 20,
  read(content) {
    const drawing = readFiled(drawingSchema, content, lagoonFormat.noun);
    if (isRefusal(drawing)) return drawing;
    return JSON.stringify(drawing).length > lagoonFormat.mostBytes ? refuseSize(lagoonFormat) : drawing;
  },
  nameOf: ({ chart }) => chart.name,
  withName: (drawing, name) => ({ ...drawing, chart: { ...drawing.chart, name } }),
  inPlay: ({ chart }) => chart,
};
