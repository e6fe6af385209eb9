import { beachAt, type Chart, isOnChart } from './chart';
import { hasArea, lengthOf, type Point } from './geometry';
import { fitsTable, mostShorePoints, shorePointCount } from './limits';
import { Pilot } from './pilot';
import { blocker, type Problem, warning } from './problem';

/** B3: the longest sail from a start mark to the temple, as a multiple of the shortest. */
const fairSpread = 1.1;

const canRoute = (chart: Chart): boolean =>
  fitsTable(chart) &&
  shorePointCount(chart) <= mostShorePoints &&
  chart.beaches.every(({ outline }) => hasArea(outline) && outline.every((at) => isOnChart(chart, at)));

const isAfloat = (chart: Chart, at: Point) => isOnChart(chart, at) && beachAt(chart, at) === null;

function sailTo(chart: Chart, from: Point, beach: number): number | null {
  const route = chart.beaches[beach] && isAfloat(chart, from) && Pilot.of(chart).toBeach(from, beach);
  return route ? lengthOf(route) : null;
}

/** How far each start mark is from the temple's beach by water. Null where there is no route, or none can be found yet. */
export function startDistances(chart: Chart): (number | null)[] {
  const routes = canRoute(chart);
  return chart.starts.map((at) => (routes ? sailTo(chart, at, chart.temple.beach) : null));
}

/** B3: no crew has a head start. Marks whose distance cannot be found are left out. */
export function unfairness(chart: Chart): Problem[] {
  const { starts, unit } = chart;
  const distances = startDistances(chart);
  const known = distances.filter((each) => each !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  if (most <= least * fairSpread) return [];
  const [nearest, furthest] = [distances.indexOf(least), distances.indexOf(most)];
  const text =
    `The starts are unfair: mark ${furthest + 1} is ${most.toFixed(0)} ${unit} from the temple by water, ` +
    `and mark ${nearest + 1} only ${least.toFixed(0)}. Move them until all are within 10% of one another.`;
  return [warning(text, starts[furthest])];
}

/** B7: every crew can sail to every place. */
export function routeProblems(chart: Chart): Problem[] {
  if (!canRoute(chart)) return [];
  const { exit, temple } = chart;
  const pilot = Pilot.of(chart);
  const marks = chart.starts.flatMap((at, i) => (isAfloat(chart, at) ? [{ at, number: i + 1 }] : []));
  if (marks.length === 0) return [];

  const places = [
    ...[...chart.islands, temple].map(({ name, centre, beach }) => ({
      name,
      at: centre,
      isReached: (from: Point) => pilot.reachesBeach(from, beach),
    })),
    ...(isAfloat(chart, exit)
      ? [{ name: 'the exit', at: exit, isReached: (from: Point) => pilot.toPoint(from, exit) !== null }]
      : []),
  ];
  const sails = marks.map((mark) => ({
    ...mark,
    missed: places.filter(({ isReached }) => !isReached(mark.at)),
  }));

  const mend = 'or open a wider channel through the sand.';
  const cutOff = places.filter((place) => sails.every(({ missed }) => missed.includes(place)));
  return [
    ...cutOff.map(({ name, at }) =>
      blocker(`${name} cannot be reached by water from the start marks. Move it, ${mend}`, at),
    ),
    ...sails.flatMap(({ at, number, missed }) => {
      const place = missed.find((each) => !cutOff.includes(each));
      if (!place) return [];
      return blocker(`Start mark ${number} has no way by water to ${place.name}. Move the mark, ${mend}`, at);
    }),
  ];
}
