import type { Refusal } from '../../../../engine/refusal';
import { alike } from '../../../../engine/words';
import { refuse } from '../refusals';
import type { Chart } from './chart';
import { nearestOf } from './geometry';
import { landProblems } from './land-problems';
import {
  figure,
  fitsTable,
  mostIslands,
  mostPoints,
  mostShorePoints,
  pointCount,
  shorePointCount,
  tableLimit,
} from './limits';
import { markProblems } from './mark-problems';
import { blocker, type Problem, warning } from './problem';
import { routeProblems, unfairness } from './route-problems';

export type { Problem };
export { startTurns } from './route-problems';

/** B2. */
const publishedIslands = 5;

/** Beyond these limits the other checks could take too long, so they wait. */
function excess(chart: Chart): Problem | null {
  const { width, height, unit, islands } = chart;
  if (!fitsTable(chart))
    return blocker(`The table is ${width} by ${height} ${unit}, but ${tableLimit}. Change its size.`);
  if (islands.length > mostIslands)
    return blocker(`There are ${islands.length} islands, and ${mostIslands} is the most. Delete some.`);
  const points = pointCount(chart);
  if (points <= mostPoints) return null;
  return blocker(
    `The outlines have ${figure(points)} points, and ${figure(mostPoints)} is the most. Simplify them.`,
  );
}

function detailProblems(chart: Chart): Problem[] {
  const points = shorePointCount(chart);
  const worst = nearestOf(chart.beaches, ({ outline }) => -outline.length);
  if (points <= mostShorePoints || !worst) return [];
  const text =
    `The shoreline is too detailed to find routes round: the beaches have ${figure(points)} points, and ` +
    `${figure(mostShorePoints)} is the most. Simplify them, starting with ${worst.name}.`;
  return [blocker(text, worst.outline[0])];
}

function islandProblems({ islands, temple }: Chart): Problem[] {
  const { length } = islands;
  if (length === 0) return [blocker('There is no island to search. Draw at least one besides the temple.')];
  const all = [temple, ...islands];
  const problems = all
    .filter(({ name }, i) => all.findIndex((other) => alike(other.name, name)) < i)
    .map(({ name, centre }) => warning(`Two islands are called ${name}. Rename one of them.`, centre));
  if (length === publishedIslands) return problems;
  const count = length === 1 ? 'is one island' : `are ${length} islands`;
  const mend = length < publishedIslands ? 'Draw more' : 'Delete some';
  return [
    ...problems,
    warning(`There ${count} to search, and the published game has five. ${mend}, or play it as it is.`),
  ];
}

/** All but the fairness of the start marks, which takes the longest to judge and stops no game. */
export function flawsOf(chart: Chart): Problem[] {
  const tooMuch = excess(chart);
  if (tooMuch) return [tooMuch];
  const land = [...detailProblems(chart), ...landProblems(chart)];
  // Routes round broken land would only repeat its problems.
  const routes = land.some(({ blocks }) => blocks) ? [] : routeProblems(chart);
  return [...land, ...markProblems(chart), ...routes, ...islandProblems(chart)].sort(
    (a, b) => Number(b.blocks) - Number(a.blocks),
  );
}

/**
 * All that is wrong with a lagoon, with what blocks a game first. It takes any chart that passes the schema.
 * Measurements are kept with each chart and outline, so an edit must make new ones and not change these.
 */
export function problemsOf(chart: Chart): Problem[] {
  // There is no way round to judge until there is an island.
  const isJudged = !excess(chart) && chart.islands.length > 0;
  return [...flawsOf(chart), ...(isJudged ? unfairness(chart) : [])];
}

/** Why no game can be played on a lagoon, or null if one can. */
export function playable(chart: Chart): Refusal | null {
  const problem = flawsOf(chart).find(({ blocks }) => blocks);
  return problem ? refuse('unplayable', chart.name, problem.text) : null;
}
