import type { Refusal } from '../../../../../../engine/refusal';
import { beachAt, type Chart } from '../../../../rules/chart/chart';
import { landProblems } from '../../../../rules/chart/land-problems';
import { canJudge } from '../../../../rules/chart/route-problems';
import { turnsRound } from '../../../../rules/chart/way-round';
import { fairStarts } from '../../../../rules/lagoons/fair-starts';
import { refuse } from '../../../../rules/refusals';
import { grainOf } from './shapes';

export function spreadStarts(chart: Chart): Chart | Refusal {
  const broken = landProblems(chart).find(({ blocks }) => blocks);
  if (broken) return refuse('landBroken', broken.text);
  const starts = canJudge(chart) && fairStarts(chart, grainOf(chart));
  return starts ? { ...chart, starts } : refuse('noFairMarks');
}

/** The marks' turns during a drag, from the routes that are known already. None are known while anything else moves. */
export function turnsDuringDrag(dragged: Chart, chart: Chart, settled: (number | null)[]): (number | null)[] {
  const isSameWay = (['beaches', 'islands', 'shallows', 'exit'] as const).every(
    (part) => dragged[part] === chart[part],
  );
  if (!isSameWay || settled.every((turns) => turns === null)) return [];
  return dragged.starts.map((at, i) => {
    if (at === chart.starts[i]) return settled[i] ?? null;
    return beachAt(chart, at) === null ? turnsRound(chart, at) : null;
  });
}
