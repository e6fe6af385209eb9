import { isRefusal } from '../../../engine/refusal';
import {
  distance,
  legsOf,
  lengthOf,
  nearestOf,
  nearestOnEdge,
  type Point,
  towards,
} from '../rules/chart/geometry';
import { type OpenWreck, openWrecks, wreckReach } from '../rules/night/spoils';
import { styles } from '../rules/night/styles';
import { templeOddsOf } from '../rules/odds/odds';
import type { Charted } from '../rules/play';
import type { Crew, State } from '../rules/state';
import type { Move } from '../rules/turn/move-schema';
import { checkMove } from '../rules/turn/moves';

/** How far out of its way a bot goes for each token. A search takes longer to find one. */
const detourForToken = 12;

/** With these odds in the temple, more tokens are worth no detour. */
const sureOdds = 0.99;

/** Just within reach of a wreck, on the side where a route passes. */
function passingPoint(route: Point[], wreck: Point): Point {
  const beside = legsOf(route).map((leg) => nearestOnEdge(leg, wreck));
  const nearest = nearestOf(beside, (at) => distance(at, wreck)) ?? wreck;
  return distance(nearest, wreck) < wreckReach - 1 ? nearest : towards(wreck, nearest, wreckReach - 1);
}

/** B59: the same voyage by way of the wreck that best repays the detour. Null if none does. */
export function byWayOfWreck(
  staticData: Charted,
  state: State,
  crew: Crew,
  move: Move,
): { move: Move; wreck: OpenWreck } | null {
  if (!staticData.night || crew.idol || crew.integrity === 0) return null;
  const course = move.move === 'sail' || move.move === 'keep' ? checkMove(staticData, crew, move) : null;
  if (!course || isRefusal(course)) return null;
  const route = [crew.at, ...course.ahead];
  const forToken = templeOddsOf(crew) < sureOdds ? detourForToken : 0;
  const byStyle = (crew.style && styles[crew.style].detour) ?? 0;
  const hurry = 'hurry' in move && move.hurry && { hurry: move.hurry };

  const ways = openWrecks(staticData, state, state.crews.indexOf(crew)).flatMap((wreck) => {
    const worth = Math.max(byStyle, forToken * (wreck.red + wreck.black));
    return [passingPoint(route, wreck.at), wreck.at].flatMap((at) => {
      const bent: Move = { move: 'sail', goal: course.goal, via: [at], ...hurry };
      const way = checkMove(staticData, crew, bent);
      if (!way || isRefusal(way)) return [];
      const loss = lengthOf([crew.at, ...way.ahead]) - lengthOf(route) - worth;
      return loss < 0 ? [{ move: bent, wreck, loss }] : [];
    });
  });
  return nearestOf(ways, ({ loss }) => loss) ?? null;
}
