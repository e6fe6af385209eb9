import { beachAt, type Chart, depthAt, exitRadius, isOnChart } from './chart';
import { contains, distance, edgesOf, nearestOnEdge, type Point } from './geometry';
import { blocker, type Problem, warning } from './problem';

/** Two start marks or two stones that are nearer than this cannot be told apart. */
const leastGap = 1;

const isDeep = (chart: Chart, at: Point): boolean =>
  depthAt(chart, at) === 'deep' && beachAt(chart, at) === null;

const earlierAt = (points: Point[], at: Point, before: number): number =>
  points.slice(0, before).findIndex((other) => distance(other, at) < leastGap);

function centreProblems({ islands, temple }: Chart): Problem[] {
  return [...islands, temple]
    .filter(({ outline, centre }) => !contains(outline, centre))
    .map(({ name, centre }) =>
      blocker(`The centre of ${name}, where crews stand, is not on the island. Move it inland.`, centre),
    );
}

/** B23. */
function stoneProblems({ temple: { name, outline, stones } }: Chart): Problem[] {
  const astray = stones.flatMap((at, i) => (contains(outline, at) ? [] : [{ at, number: i + 1 }]));
  const [first] = astray;
  if (first) {
    const numbers = astray.map(({ number }) => number).join(', ');
    const text =
      astray.length === 1
        ? `Stone ${numbers} is not on ${name}. Move it onto the island.`
        : `Stones ${numbers} are not on ${name}. Move them onto the island.`;
    return [blocker(text, first.at)];
  }
  return stones.flatMap((at, i) => {
    const under = earlierAt(stones, at, i);
    return under < 0 ? [] : warning(`Stone ${i + 1} lies on stone ${under + 1}. Move them apart.`, at);
  });
}

/** B2, B3. The circle may hang over the edge of the map, but routes are found to its middle. */
function exitProblems(chart: Chart): Problem[] {
  const { exit, shallows, beaches } = chart;
  if (!isOnChart(chart, exit)) return [blocker('The exit is off the map. Move its middle onto it.', exit)];
  const intrudes = [...shallows, ...beaches.map(({ outline }) => outline)]
    .flatMap(edgesOf)
    .map((edge) => nearestOnEdge(edge, exit))
    .some((at) => distance(at, exit) <= exitRadius && isOnChart(chart, at));
  if (isDeep(chart, exit) && !intrudes) return [];
  return [blocker('The exit is not all in deep water. Move its whole circle clear of the shallows.', exit)];
}

/** B3. */
function startProblems(chart: Chart): Problem[] {
  return chart.starts.flatMap((at, i) => {
    const say = (what: string) => blocker(`Start mark ${i + 1} ${what}`, at);
    if (!isOnChart(chart, at)) return say('is off the map. Move it into deep water.');
    if (!isDeep(chart, at)) return say('is not in deep water. Move it clear of the shallows.');
    if (distance(at, chart.exit) <= exitRadius) return say('is inside the exit. Move it out of the circle.');
    const under = earlierAt(chart.starts, at, i);
    return under < 0 ? [] : say(`is on top of start mark ${under + 1}. Move them apart.`);
  });
}

/** Whatever is marked by a point lies where it belongs. */
export const markProblems = (chart: Chart): Problem[] =>
  [centreProblems, stoneProblems, exitProblems, startProblems].flatMap((check) => check(chart));
