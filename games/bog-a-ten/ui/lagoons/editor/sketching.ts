import { shallowRef } from 'vue';
import { distance, type Point } from '../../../rules/chart/geometry';
import { refuse } from '../../../rules/refusals';
import type { Editor } from './editor';
import { addIsland, addSand, addShallows, drawTemple } from './edits/land';
import { grainOf, isLine, largest, loop, onTable, strip } from './edits/shapes';
import { grown } from '../../../rules/chart/outlines';

/** An outline that is being drawn: a stroke that is being dragged, or corners that are being clicked. */
export function useSketch({ chart, tool, selected, edit }: Editor) {
  const points = shallowRef<Point[]>([]);
  const clear = () => (points.value = []);

  const takesLines = () => tool.value === 'sand' || tool.value === 'shallows';
  const stripAlong = (line: Point[]) => strip(line, (tool.value === 'sand' ? 7 : 10) * grainOf(chart.value));

  function addToChart(outline: Point[] | undefined): void {
    const was = chart.value;
    clear();
    if (!outline || !largest(grown([outline], -grainOf(was)))) {
      edit(refuse('shapeTooThin'));
      return;
    }
    if (tool.value === 'island' && edit(addIsland(was, outline)))
      selected.value = { kind: 'island', id: was.islands.length };
    if (tool.value === 'sand' && edit(addSand(was, outline)))
      selected.value = { kind: 'beach', index: chart.value.beaches.length - 1 };
    if (tool.value === 'shallows' && edit(addShallows(was, outline)))
      selected.value = { kind: 'shallows', index: was.shallows.length };
    if (tool.value === 'temple' && edit(drawTemple(was, outline)))
      selected.value = { kind: 'island', id: 'temple' };
  }

  /** Corners are kept just as they were clicked. */
  function finish(): void {
    const corners = points.value;
    if (corners.length > 0) addToChart(takesLines() && corners.length === 2 ? stripAlong(corners) : corners);
  }

  const extend = (at: Point) => (points.value = [...points.value, onTable(chart.value, at)]);

  return {
    points,
    clear,
    finish,
    extend,
    back: () => (points.value = points.value.slice(0, -1)),
    /** A click on the first corner, or a second on the last, ends the outline. */
    corner(at: Point, reach: number): void {
      const ends = [points.value[0], points.value.at(-1)];
      if (!ends.some((end) => end && distance(end, onTable(chart.value, at)) <= reach)) extend(at);
      else if (points.value.length >= (takesLines() ? 2 : 3)) finish();
    },
    endStroke(tremor: number): void {
      const stroke = points.value;
      addToChart(takesLines() && isLine(stroke) ? stripAlong(stroke) : loop(stroke, tremor));
    },
  };
}
