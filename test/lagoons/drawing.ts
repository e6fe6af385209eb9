import { addIsland } from '../../games/bog-a-ten/ui/lagoons/editor/edits/land';
import { blankChart } from '../../games/bog-a-ten/ui/lagoons/editor/edits/table';
import { problemsOf } from '../../games/bog-a-ten/rules/chart/problems';
import { lagoonSizes } from '../../games/bog-a-ten/rules/lagoons/generator';

export const box = (x, y, half = 10) => [
  [x - half, y - half],
  [x + half, y - half],
  [x + half, y + half],
  [x - half, y + half],
];

/** Measurements are cached by identity, so an edit that changed its input would be a bug: here it throws. */
export function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A new full table, with a square island at each place. */
export const drawn = (...places) =>
  places.reduce(
    (chart, [x, y]) => frozen(addIsland(chart, box(x, y))),
    frozen(blankChart('Ours', lagoonSizes.table)),
  );

export const blockers = (chart) =>
  problemsOf(chart)
    .filter(({ blocks }) => blocks)
    .map(({ text }) => text);

export const island = (id) => ({ kind: 'island', id });
