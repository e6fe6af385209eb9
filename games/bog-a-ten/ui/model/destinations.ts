import { beachAt, type Chart, exitRadius, islandAt, nearestExit } from '../../rules/chart/chart';
import { distance, type Point } from '../../rules/chart/geometry';
import type { Goal, Heading } from '../../rules/turn/course';
import { beachOf, canPutToSea, rangeOf } from '../../rules/crew';
import { fullSteam, hurries } from '../../rules/gambles/hurry';
import { isCrossing, moveTowards } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import type { Charted } from '../../rules/play';
import type { Crew } from '../../rules/state';
import type { PlannedMove } from '../board/planned-move';
import { scaleOf } from '../board/scale';
import type { Forecast } from './forecast';
import { crewColours } from './look';
import { islandKeys, placeKeys } from './shortcuts';

export interface Destination {
  key: string;
  name: string;
  goal: Goal;
  /** Where its key is shown on the board. */
  at: Point;
}

export function destinationsOf(chart: Chart): Destination[] {
  const below = ([x, y]: Point, drop: number): Point => [
    x,
    Math.min(y + drop, chart.height - 4 * scaleOf(chart)),
  ];
  return [
    ...chart.islands.map(({ name, centre }, island): Destination => ({
      key: islandKeys[island] ?? '',
      name,
      goal: { to: 'island', island },
      at: below(centre, 14.5 * scaleOf(chart)),
    })),
    {
      key: placeKeys.temple,
      name: 'Temple',
      goal: { to: 'island', island: 'temple' },
      at: below(chart.temple.centre, 20 * scaleOf(chart)),
    },
    {
      key: placeKeys.exit,
      name: chart.secondExit ? 'Nearer exit' : 'Exit',
      goal: { to: 'exit' },
      at: below(chart.exit, exitRadius),
    },
  ];
}

/** What a click on the board stands for. */
export function goalAt(chart: Chart, at: Point): Goal {
  const island = islandAt(chart, at);
  if (island !== null) return { to: 'island', island };
  const exit = nearestExit(chart, at);
  if (distance(at, exit) > exitRadius) return { to: 'point', at };
  // B56: of two exits, the one that is clicked may not be the nearer.
  return chart.secondExit ? { to: 'point', at: exit } : { to: 'exit' };
}

/** From inland, a point on the crew's own beach means going down to it, and no more. */
export function moveFor(staticData: Charted, crew: Crew, heading: Heading): Move {
  const move = moveTowards(staticData, crew, heading);
  const { goal, via } = heading;
  const ownBeach =
    goal.to === 'point' && beachAt(staticData.chart, goal.at) === beachOf(staticData.chart, crew);
  return move.move === 'descend' && ownBeach && via.length === 0 ? { move: 'descend' } : move;
}

/** Where a move is heading, if anywhere. */
export function goalOf(crew: Crew, move: Move): Goal | null {
  if ('goal' in move) return move.goal;
  if (move.move === 'climb') return { to: 'island', island: move.island };
  if (move.move === 'descend') return move.then?.goal ?? null;
  return move.move === 'keep' ? (crew.course?.goal ?? null) : null;
}

/** What is open to a crew before it has chosen: its reach, and the places that have numbers. */
export function openPlan(staticData: Charted, crew: Crew): PlannedMove | null {
  if (isCrossing(crew)) return null;
  const atWater = crew.place.on !== 'island' && crew.place.on !== 'stones' && canPutToSea(staticData, crew);
  const [colour, signs] = [crewColours[crew.colour], destinationsOf(staticData.chart)];
  return {
    colour,
    from: crew.at,
    range: atWater ? rangeOf(crew) : 0,
    route: [],
    passage: null,
    via: [],
    signs,
  };
}

/** A move as the board draws it. */
export function planOf(
  staticData: Charted,
  crew: Crew,
  move: Move,
  outlook: Forecast,
  via: Point[] = [],
): PlannedMove | null {
  const open = openPlan(staticData, move.move === 'swim' ? { ...crew, integrity: 0 } : crew);
  const { route, passage } = outlook;
  return open && { ...open, route, passage, via, further: passage && hurries(move) ? fullSteam.further : 0 };
}
