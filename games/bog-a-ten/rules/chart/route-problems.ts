import { beachAt, type Chart, isOnChart } from './chart';
import { hasArea, type Point } from './geometry';
import { fitsTable, mostShorePoints, shorePointCount } from './limits';
import { Pilot } from './pilot';
import { blocker, type Problem, warning } from './problem';
import { fairSpread, turnsRound } from './way-round';

const canRoute = (chart: Chart): boolean =>
  fitsTable(chart) &&
  shorePointCount(chart) <= mostShorePoints &&
  chart.beaches.every(({ outline }) => hasArea(outline) && outline.every((at) => isOnChart(chart, at)));

const isAfloat = (chart: Chart, at: Point) => isOnChart(chart, at) && beachAt(chart, at) === null;

/** Whether a way round can be looked for. */
export const canJudge = (chart: Chart): boolean => canRoute(chart) && isAfloat(chart, chart.exit);

/** Each start mark's turns on the whole way round. Null where there is no route, or none can be found yet. */
export function startTurns(chart: Chart): (number | null)[] {
  const routes = canJudge(chart);
  return chart.starts.map((at) => (routes && isAfloat(chart, at) ? turnsRound(chart, at) : null));
}

/** B3: no crew has a head start. Marks that have no way round are left out. */
export function unfairness(chart: Chart): Problem[] {
  const turns = startTurns(chart);
  const known = turns.filter((each) => each !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  if (most - least <= fairSpread) return [];
  const [best, worst] = [turns.indexOf(least), turns.indexOf(most)];
  const text =
    `The starts are unfair: mark ${best + 1} is favoured, by ${(most - least).toFixed(1)} turns over mark ` +
    `${worst + 1} on the way round two islands, the temple and the exit. Move them, or spread them fairly.`;
  return [warning(text, chart.starts[best])];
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
