import type { Seat } from '../../../engine/game';
import { cached } from '../../../engine/lists';
import { isRefusal } from '../../../engine/refusal';
import { exitRadius } from '../rules/chart/chart';
import { lengthOf } from '../rules/chart/geometry';
import { rangeOf } from '../rules/crew';
import { digOf } from '../rules/gambles/digging';
import type { Reaction } from '../rules/gambles/flight';
import { canRun, canSteam, fullSteam } from '../rules/gambles/hurry';
import { oddsOfTemple } from '../rules/odds/odds';
import { type Charted, crewAt, type StaticData } from '../rules/play';
import { expectedLosses, proposeAim } from '../rules/proposals/aim';
import type { Crew, State } from '../rules/state';
import { newFight } from '../rules/turn/combat';
import { plot } from '../rules/turn/course';
import type { Move } from '../rules/turn/move-schema';
import { searchesLeft } from '../rules/turn/search';
import { lastStone } from '../rules/turn/temple';
import { valueOf } from '../rules/values';

/** In turns: dying on the stones, and coming out with so many men. */
const costOfDeath = 9;
const costOfMen = [0, 2, 1, 0.4, 0];

const known = new Map<string, number>();

/** B24, B51: the turns that a crew can expect the rest of the temple to cost, if it takes this pace now and the best after. */
function costOfPace(
  creep: number,
  runs: boolean,
  men: number,
  red: number,
  black: number,
  left: number,
): number {
  const stones = Math.min(left, runs ? 2 * creep : creep);
  const draw = (straws: number, m: number, r: number, b: number): number =>
    m === 0
      ? costOfDeath + (left - stones) / 4
      : straws === 0
        ? costOfTemple(creep, m, r, b, left - stones)
        : (draw(straws - 1, m, r, b) +
            draw(straws - 1, r > 0 ? m : m - 1, Math.max(0, r - 1), b) +
            draw(straws - 1, b > 0 ? m : m - 1, r, Math.max(0, b - 1))) /
          3;
  return 1 + draw(stones + Number(runs), men, red, black);
}

function costOfTemple(creep: number, men: number, red: number, black: number, left: number): number {
  if (left === 0) return (costOfMen[men] ?? 0) - 0.3 * Math.min(2, red + black);
  return cached(known, [creep, men, red, black, left].join(), () =>
    Math.min(...[false, true].map((runs) => costOfPace(creep, runs, men, red, black, left))),
  );
}

export function wantsToRun(staticData: StaticData, crew: Crew): boolean {
  const { men, tokens, place } = crew;
  const left = lastStone - (place.on === 'stones' ? place.passed : 0);
  const cost = (runs: boolean) =>
    costOfPace(staticData.options.stonesPerTurn, runs, men, tokens.red, tokens.black, left);
  return canRun(staticData, crew) && cost(true) < cost(false);
}

/** B48: the same move at full steam, if that saves a turn on this leg. */
export function steamed(staticData: Charted, crew: Crew, move: Move): Move | null {
  if (move.move !== 'sail' || !canSteam(staticData, crew)) return null;
  const course = plot(staticData.chart, crew.at, move);
  if (isRefusal(course)) return null;
  const length = lengthOf([crew.at, ...course.ahead]) - (crew.idol ? exitRadius : 0);
  const range = rangeOf(crew);
  // The later that it is left, the less a burst costs.
  return length > range && length <= range + fullSteam.further ? { ...move, hurry: true } : null;
}

const oddsAhead = (
  staticData: StaticData,
  crew: Crew,
  men: number,
  red: number,
  black: number,
  searches = searchesLeft(staticData.options, crew),
) => oddsOfTemple(men, red + Math.floor(searches * 0.75), black + Math.ceil(searches * 0.75));

/** B50. */
export function wantsToDig(staticData: StaticData, state: State): boolean {
  const { seat, card, found, island } = digOf(state);
  const crew = crewAt(state, seat);
  const higher = (14 - valueOf(card)) / 13;
  const closes = 2 - (crew.searches[island] ?? 0);
  return (
    higher * 2 > (1 - higher) * (found.red + found.black + 1.5 * closes) &&
    oddsAhead(staticData, crew, crew.men, crew.tokens.red, crew.tokens.black, 0) < 0.98
  );
}

/** B49. */
export function reactionOf(staticData: StaticData, state: State, seat: Seat): Reaction {
  const crew = crewAt(state, seat);
  const fight = newFight(crew, seat);
  const { men, damage } = expectedLosses(
    staticData,
    crew,
    fight,
    fight.aim ?? proposeAim(staticData, crew, fight),
  );
  const fighting = men * (crew.men === 1 ? costOfDeath : crew.idol ? 1 : 2.2) + damage * 0.15;
  const { red, black } = crew.tokens;
  const bait = red + black === 0 ? Infinity : crew.idol ? 0.25 : 0.9;
  const saved = crew.place.on === 'island' && searchesLeft(staticData.options, crew) > 0 ? 1 : 0;
  if (bait - saved < Math.min(fighting, 1)) return red > black ? 'red' : 'black';
  return fighting > 1 ? 'flee' : 'fight';
}
