import { shortened } from '../../../../../engine/words';
import { type Chart, exitRadius } from '../../../rules/chart/chart';
import type { Outline, Point } from '../../../rules/chart/geometry';
import { outlinesOf } from '../../../rules/chart/limits';
import { type Canvas, disc, fill, stroke, write } from '../../../../../renderer/kit/board/brush';
import type { Problem } from '../../../rules/chart/problem';
import { paint } from '../../model/look';
import { type Handle, outlineOf, type Part, pointOf } from './edits/parts';

/** All that is drawn over the painted terrain. */
export interface Overlay {
  chart: Chart;
  /** The chart under it, which differs during a drag. */
  painted: Chart;
  overPhoto: boolean;
  distances: (number | null)[];
  selected: Part | null;
  hovered: Part | null;
  /** Whether the selection can be reshaped. */
  handles: boolean;
  handle: Handle | null;
  sketch: Point[];
  ruler: Point[] | null;
  pointer: Point | null;
  problems: Problem[];
  spotlight: Problem | null;
}

const alarm = '#ff5d4f';

function line(points: Outline, closed = true): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

/** Lines and lettering are as large on the screen at any zoom, so their sizes are in pixels. */
class Pen {
  constructor(
    readonly canvas: Canvas,
    readonly pixel: number,
  ) {}

  trace(path: Path2D, colour: string, width: number): void {
    stroke(this.canvas, path, 'rgb(0 0 0 / 0.55)', (width + 2) * this.pixel);
    stroke(this.canvas, path, colour, width * this.pixel);
  }

  dot(at: Point, radius: number, colour: string): void {
    fill(this.canvas, disc(at, (radius + 1.2) * this.pixel), paint.ink);
    fill(this.canvas, disc(at, radius * this.pixel), colour);
  }

  write(text: string, [x, y]: Point, drop: number, colour: string, halo?: string): void {
    write(this.canvas, text, [x, y + drop * this.pixel], 14 * this.pixel, colour, halo);
  }
}

/** What is being dragged is drawn flat, since painting is too slow for that. Over a photo, every coast is inked. */
function drawCoasts(pen: Pen, { chart, painted, overPhoto }: Overlay): void {
  const still = new Set(outlinesOf(painted));
  const layers: [Outline[], string][] = [
    [chart.shallows, paint.shallows],
    [chart.beaches.map(({ outline }) => outline), paint.sand],
    [[...chart.islands, chart.temple].map(({ outline }) => outline), paint.jungle[3]],
  ];
  for (const [outlines, colour] of layers) {
    for (const outline of outlines) {
      if (!still.has(outline)) fill(pen.canvas, line(outline), `${colour}${overPhoto ? '33' : '99'}`);
      if (overPhoto || !still.has(outline)) pen.trace(line(outline), colour, 1.2);
    }
  }
  if (overPhoto || chart.exit !== painted.exit) pen.trace(disc(chart.exit, exitRadius), paint.brass, 1.2);
  if (overPhoto)
    for (const { name, centre } of chart.islands)
      pen.write(shortened(name, 20), centre, 0, paint.paper, paint.ink);
}

function drawPart(pen: Pen, chart: Chart, part: Part | null, colour: string, width: number): void {
  const [outline, at] = [outlineOf(chart, part), pointOf(chart, part)];
  if (outline) pen.trace(line(outline), colour, width);
  if (at) pen.trace(disc(at, part?.kind === 'exit' ? exitRadius : 13 * pen.pixel), colour, width);
}

function drawStarts(pen: Pen, { chart, distances }: Overlay): void {
  for (const [i, at] of chart.starts.entries()) {
    const sail = distances[i] ?? null;
    pen.dot(at, 9, paint.paper);
    pen.write(String(i + 1), at, 0.5, paint.ink);
    if (sail !== null) pen.write(`${sail.toFixed(0)} ${chart.unit}`, at, 21, paint.paper, paint.ink);
  }
}

function drawProblems(pen: Pen, { problems, spotlight }: Overlay): void {
  for (const { at, blocks } of problems) {
    if (!at) continue;
    // It stands a little aside, so as not to hide what it is about.
    const aside: Point = [at[0] + 12 * pen.pixel, at[1] - 12 * pen.pixel];
    pen.dot(aside, 8, blocks ? alarm : paint.brass);
    pen.write('!', aside, 0.5, paint.ink);
  }
  if (spotlight?.at)
    for (const radius of [32, 42])
      pen.trace(disc(spotlight.at, radius * pen.pixel), spotlight.blocks ? alarm : paint.brass, 3);
}

export function drawOverlay(canvas: Canvas, pixel: number, overlay: Overlay): void {
  const { chart, selected, handle, sketch, ruler, pointer } = overlay;
  const pen = new Pen(canvas, pixel);
  const ahead = pointer ? [pointer] : [];
  canvas.lineJoin = canvas.lineCap = 'round';
  const frame = new Path2D();
  frame.rect(0, 0, chart.width, chart.height);
  pen.trace(frame, paint.brass, 1);

  drawCoasts(pen, overlay);
  drawPart(pen, chart, overlay.hovered, 'rgb(255 255 255 / 0.8)', 1);
  drawPart(pen, chart, selected, paint.brass, 2);
  if (overlay.handles) for (const at of outlineOf(chart, selected) ?? []) pen.dot(at, 3, paint.paper);
  if (handle) pen.dot(handle.at, 5, handle.isNew ? paint.paper : paint.brass);
  drawStarts(pen, overlay);
  if (chart === overlay.painted) drawProblems(pen, overlay);

  if (sketch[0]) {
    fill(canvas, line([...sketch, ...ahead]), 'rgb(255 255 255 / 0.18)');
    pen.trace(line([...sketch, ...ahead], false), paint.paper, 2);
    pen.dot(sketch[0], 5, paint.brass);
  }
  if (ruler) {
    pen.trace(line([...ruler, ...ahead].slice(0, 2), false), paint.brass, 2);
    for (const end of ruler) pen.dot(end, 4, paint.brass);
  }
}
