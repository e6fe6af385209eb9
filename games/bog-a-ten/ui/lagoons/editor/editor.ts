import { computed, ref, shallowRef, watch } from 'vue';
import { same } from '../../../../../engine/json';
import { isRefusal, type Refusal } from '../../../../../engine/refusal';
import type { Chart } from '../../../rules/chart/chart';
import type { Point } from '../../../rules/chart/geometry';
import type { Problem } from '../../../rules/chart/problem';
import { problemsOf } from '../../../rules/chart/problems';
import type { Backdrop, Drawing } from '../../../rules/lagoons/format';
import { useNotice } from '../../../../../renderer/kit/connection/notice';
import { outlineOf, type Part, pointOf } from './edits/parts';
import type { Tool } from './tools';

/** Drawings share whatever an edit left alone, so a step costs little. */
const stepsKept = 200;

/** A drawing with its history, and what the user has in hand. */
export function useEditor(first: Drawing) {
  const notice = useNotice();
  const history = shallowRef<{ past: Drawing[]; now: Drawing; future: Drawing[] }>({
    past: [],
    now: first,
    future: [],
  });
  const drawing = computed(() => history.value.now);
  const chart = computed(() => drawing.value.chart);
  const problems = computed(() => problemsOf(chart.value));

  const tool = ref<Tool>(first.chart.islands.length > 0 ? 'select' : 'island');
  const chosen = shallowRef<Part | null>(null);
  const selected = computed({
    get: () =>
      (outlineOf(chart.value, chosen.value) ?? pointOf(chart.value, chosen.value)) ? chosen.value : null,
    set: (part) => (chosen.value = part),
  });
  /** The problem that is being pointed out. */
  const spotlight = shallowRef<Problem | null>(null);
  /** The ends that have been clicked so far, while the photo's scale is being set. */
  const ruler = shallowRef<Point[] | null>(null);
  /** How solid the terrain is over a photo, out of 100. */
  const solidity = ref(30);

  watch(drawing, () => (spotlight.value = ruler.value = null));
  watch(drawing, notice.moveOn);
  watch(tool, () => (ruler.value = null));

  /** False if it was refused, and then the user has been told why. */
  function commit(next: Drawing | Refusal): boolean {
    const { past, now } = history.value;
    if (isRefusal(next)) notice.refuse(next.refused);
    else if (!same(next.chart, now.chart) || !same(next.backdrop, now.backdrop))
      history.value = { past: [...past.slice(1 - stepsKept), now], now: next, future: [] };
    return !isRefusal(next);
  }

  function travel(past: Drawing[], now: Drawing | undefined, future: Drawing[]): void {
    if (!now) return;
    const count = ({ islands, beaches, shallows }: Chart) => [
      islands.length,
      beaches.length,
      shallows.length,
    ];
    // A part is known by its place in a list, which would now be another's.
    if (!same(count(now.chart), count(chart.value))) chosen.value = null;
    history.value = { past, now, future };
  }

  return {
    drawing,
    chart,
    problems,
    tool,
    selected,
    spotlight,
    ruler,
    solidity,
    playable: computed(() => !problems.value.some(({ blocks }) => blocks)),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    commit,
    edit: (next: Chart | Refusal) => commit(isRefusal(next) ? next : { ...drawing.value, chart: next }),
    editPhoto: (next: Backdrop | null | Refusal) =>
      commit(isRefusal(next) ? next : { ...drawing.value, backdrop: next }),
    undo() {
      const { past, now, future } = history.value;
      travel(past.slice(0, -1), past.at(-1), [now, ...future]);
    },
    redo() {
      const { past, now, future } = history.value;
      travel([...past, now], future[0], future.slice(1));
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
