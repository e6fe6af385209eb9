import { computed, shallowRef, watch } from 'vue';
import { distance, lengthOf, type Point } from '../../../rules/chart/geometry';
import type { Drawing } from '../../../rules/lagoons/format';
import type { Editor } from './editor';
import { move, placePoint, removePoint } from './edits/changes';
import { handleAt, outlineOf, partAt, pointOf } from './edits/parts';
import { movePhoto } from './edits/photo';
import { onTable } from './edits/shapes';
import { useSketch } from './sketching';
import { tools } from './tools';

/** Where the pointer is, and how long a pixel is there, both in the chart's units. */
export interface Pointer {
  at: Point;
  pixel: number;
}

/** What a press of the mouse button does, if it turns into a drag or a click. */
interface Press {
  drag?(pointer: Pointer): void;
  drop?(pointer: Pointer): void;
  click?(pointer: Pointer): void;
}

/** In pixels. */
const reach = { handle: 7, mark: 13, slip: 4, shortestStroke: 14 };

/** Turns the pointer into edits, according to the tool in use. */
export function useGestures(editor: Editor) {
  const { drawing, chart, tool, selected, ruler } = editor;
  const sketch = useSketch(editor);
  const pointer = shallowRef<Pointer | null>(null);
  /** The drawing as it would be if the drag ended here. */
  const preview = shallowRef<Drawing | null>(null);
  let held: { press: Press; from: Point; dragged: boolean; takeBack(): void } | null = null;

  function cancel(): void {
    held = preview.value = null;
    sketch.clear();
  }
  watch([drawing, tool], cancel, { flush: 'sync' });

  const target = computed(() => {
    if (tool.value !== 'select' || !pointer.value) return { part: null, handle: null };
    const { at, pixel } = pointer.value;
    const part = partAt(chart.value, at, reach.mark * pixel, selected.value);
    const outline = pointOf(chart.value, part) ? undefined : outlineOf(chart.value, selected.value);
    const handle = outline ? handleAt(outline, at, reach.handle * pixel) : null;
    return { part: handle ? selected.value : part, handle };
  });

  const dragging = (from: Point, change: (by: Point) => Partial<Drawing>): Press => ({
    drag: ({ at }) => (preview.value = { ...drawing.value, ...change([at[0] - from[0], at[1] - from[1]]) }),
    drop: () => preview.value && editor.commit(preview.value),
  });

  function selecting(from: Point): Press | null {
    const { part, handle } = target.value;
    selected.value = part;
    if (!part) return null;
    return dragging(from, (by) => ({
      chart: handle
        ? placePoint(
            chart.value,
            part,
            handle,
            onTable(chart.value, [handle.at[0] + by[0], handle.at[1] + by[1]]),
          )
        : move(chart.value, part, by),
    }));
  }

  function photographing(from: Point): Press | null {
    const { backdrop } = drawing.value;
    const ends = ruler.value;
    if (ends) return { click: ({ at }) => (ruler.value = ends.length === 1 ? [...ends, at] : [at]) };
    return backdrop && dragging(from, (by) => ({ backdrop: movePhoto(backdrop, by) }));
  }

  function sketching(from: Point): Press {
    const click = ({ at, pixel }: Pointer) => sketch.corner(at, reach.handle * pixel);
    // Once corners are being clicked, a short drag is taken as a click on the next corner.
    if (sketch.points.value.length > 1) return { click, drop: click };
    const before = sketch.points.value;
    return {
      click,
      drag({ at }) {
        if (sketch.points.value === before) sketch.points.value = [onTable(chart.value, from)];
        sketch.extend(at);
      },
      drop(end) {
        if (lengthOf(sketch.points.value) > reach.shortestStroke * end.pixel)
          return sketch.endStroke(1.2 * end.pixel);
        sketch.points.value = before;
        click(end);
      },
    };
  }

  const hint = computed(() => {
    if (ruler.value)
      return ruler.value.length < 2
        ? `Click the ${ruler.value.length ? 'second' : 'first'} of two points on the photo whose real distance you know, such as the table's corners.`
        : 'Type how far apart those two points really are.';
    if (tool.value === 'photo' && !drawing.value.backdrop)
      return 'Load a photo of your table, to trace its terrain.';
    if (sketch.points.value.length > 0)
      return held?.dragged
        ? 'Let go to finish.'
        : 'Click the next corner. Click the first again, or press Enter, to finish. Backspace takes one back, and Esc gives up.';
    if (tool.value === 'select' && outlineOf(chart.value, selected.value))
      return 'Drag it to move it. Drag a point to reshape it, or its line to add a point. Double-click a point to remove it.';
    return tools.find(({ id }) => id === tool.value)?.hint;
  });

  const cursor = computed(() => {
    const { part, handle } = target.value;
    if (tool.value === 'photo' && !ruler.value) return drawing.value.backdrop ? 'move' : 'grab';
    if (tool.value !== 'select') return 'crosshair';
    if (handle) return handle.isNew ? 'copy' : 'pointer';
    return part ? 'move' : 'grab';
  });

  return {
    sketch,
    pointer,
    preview,
    target,
    hint,
    cursor,
    cancel,
    /** False if there is nothing to do there, so that the drag may pan. */
    down(now: Pointer): boolean {
      pointer.value = now;
      editor.shownProblem.value = null;
      const [part, points] = [selected.value, sketch.points.value];
      const takeBack = () => ([selected.value, sketch.points.value] = [part, points]);
      const begin = tool.value === 'select' ? selecting : tool.value === 'photo' ? photographing : sketching;
      const press = begin(now.at);
      held = press && { press, from: now.at, dragged: false, takeBack };
      return press !== null;
    },
    move(now: Pointer): void {
      pointer.value = now;
      if (!held) return;
      held.dragged ||= distance(held.from, now.at) > reach.slip * now.pixel;
      if (held.dragged) held.press.drag?.(now);
    },
    up(now: Pointer): void {
      const { press, dragged } = held ?? {};
      held = null;
      (dragged ? (press?.drop ?? press?.click) : press?.click)?.(now);
      preview.value = null;
    },
    /** The press turns out to be the start of a pinch. The corners that were clicked before it stay. */
    abandonPress(): void {
      held?.takeBack();
      held = preview.value = null;
    },
    doubleClick(): void {
      const { part, handle } = target.value;
      if (!part || !handle) return;
      editor.edit(
        handle.isNew
          ? placePoint(chart.value, part, handle, handle.at)
          : removePoint(chart.value, part, handle.index),
      );
    },
  };
}

export type Gestures = ReturnType<typeof useGestures>;
