import { useManualRefHistory } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import { same } from '../../../../../engine/json';
import { isRefusal, type Refusal } from '../../../../../engine/refusal';
import type { Chart } from '../../../rules/chart/chart';
import type { Point } from '../../../rules/chart/geometry';
import type { Problem } from '../../../rules/chart/problem';
import { problemsOf } from '../../../rules/chart/problems';
import type { Backdrop, Drawing } from '../../../rules/lagoons/format';
import { useNotice } from '../../../../../renderer/kit/connection/notice';
import { remove } from './edits/changes';
import { outlineOf, type Part, pointOf } from './edits/parts';
import type { Tool } from './tools';

/** Drawings share whatever an edit left alone, so a step costs little. */
const stepsKept = 200;

/** A drawing with its history, the tool in use and the selection. */
export function useEditor(first: Drawing) {
  const notice = useNotice();
  const drawing = shallowRef(first);
  const history = useManualRefHistory(drawing, { capacity: stepsKept });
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
  const shownProblem = shallowRef<Problem | null>(null);
  /** The ends that have been clicked so far, while the photo's scale is being set. */
  const ruler = shallowRef<Point[] | null>(null);
  /** How solid the terrain is over a photo, out of 100. */
  const solidity = ref(30);

  watch(drawing, () => (shownProblem.value = ruler.value = null));
  watch(drawing, notice.moveOn);
  watch(tool, () => (ruler.value = null));

  /** False if it was refused, and then the user has been told why. */
  function commit(next: Drawing | Refusal): boolean {
    if (isRefusal(next)) notice.refuse(next.refused);
    else if (!same(next.chart, chart.value) || !same(next.backdrop, drawing.value.backdrop)) {
      drawing.value = next;
      history.commit();
    }
    return !isRefusal(next);
  }
  const edit = (next: Chart | Refusal) => commit(isRefusal(next) ? next : { ...drawing.value, chart: next });

  /** A part is known by its index, so the selection is dropped if an undo or a redo changes how many parts there are. */
  function undoOrRedo(step: () => void): void {
    const counts = ({ islands, beaches, shallows }: Chart) => [
      islands.length,
      beaches.length,
      shallows.length,
    ];
    const before = counts(chart.value);
    step();
    if (!same(counts(chart.value), before)) chosen.value = null;
  }

  return {
    drawing,
    chart,
    problems,
    tool,
    selected,
    shownProblem,
    ruler,
    solidity,
    playable: computed(() => !problems.value.some(({ blocks }) => blocks)),
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    commit,
    edit,
    editPhoto: (next: Backdrop | null | Refusal) =>
      commit(isRefusal(next) ? next : { ...drawing.value, backdrop: next }),
    undo: () => undoOrRedo(history.undo),
    redo: () => undoOrRedo(history.redo),
    removeSelected(): void {
      if (selected.value && edit(remove(chart.value, selected.value))) selected.value = null;
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
