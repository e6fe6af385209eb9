import { cached } from '../../../engine/lists';
import { isRefusal } from '../../../engine/refusal';
import { beachRound, type Chart, isChart, type IslandId, islandOf, reachesExit } from './chart/chart';
import { distance, lengthOf, nearestOf, type Point } from './chart/geometry';
import { beachOf, canPutToSea, isInGame, isInland, rangeOf } from './crew';
import { freshCrew } from './gambles/relief';
import { perkOf } from './night/crew-perks';
import { templeOddsOf } from './odds/odds';
import type { StaticData } from './play';
import type { Crew, State } from './state';
import { type Course, plot } from './turn/course';
import { islandToSearch, searchesLeftOn } from './turn/search';
import { idolStone, lastStone } from './turn/temple';

/* Who is ahead. It is an estimate for the screens, and decides nothing: B29 and B30 rank the crews. */

/** The odds in the temple at which a crew is taken to search no more. */
const readyOdds = 0.9;

/** What a search finds on average (B21), and with some digging (B50). */
const tokensOfSearch = { plain: 1.4, dug: 1.7 };

/** With models the distances are unknown, so every crossing is taken to be this long. */
const usualCrossing = 60;

type Stop = IslandId | 'exit';

/** A crew as it is imagined on its way out, with the turns that it has taken and the tokens that it has yet to count. */
interface Journey {
  crew: Crew;
  turns: number;
  finds: number;
}

const knownRoutes = new WeakMap<Chart, Map<string, Course | null>>();
const routesKept = 2000;

/** Launches move once in a turn, and the race is asked for after every card. */
function routeTo(chart: Chart, from: Point, stop: Stop): Course | null {
  const known = cached(knownRoutes, chart, () => new Map<string, Course | null>());
  if (known.size > routesKept) known.clear();
  return cached(known, `${from.join()}/${stop}`, () => {
    const course = plot(chart, from, {
      goal: stop === 'exit' ? { to: stop } : { to: 'island', island: stop },
      via: [],
    });
    return isRefusal(course) ? null : course;
  });
}

/** True if it takes the crew out of the lagoon. */
function sail(chart: Chart, journey: Journey, { ahead, beach }: Course): boolean {
  const { crew } = journey;
  const path = [crew.at, ...ahead];
  const toExit = crew.idol ? reachesExit(chart, path) : null;
  journey.turns += Math.max(1, Math.ceil((toExit ?? lengthOf(path)) / rangeOf(crew)));
  crew.at = ahead.at(-1) ?? crew.at;
  crew.place = beach === null ? { on: 'deep' } : { on: 'beach', beach };
  return toExit !== null;
}

/** As far as the beach below an island, or out through the exit. */
function travel({ chart }: StaticData, journey: Journey, stop: Stop): void {
  const { crew } = journey;
  const descends = isInland(crew);
  if (descends) journey.turns += 1;
  if (!isChart(chart)) {
    // A model that is afloat or on a beach may be at either end of its crossing.
    journey.turns += Math.ceil(usualCrossing / (descends ? 1 : 2) / rangeOf(crew));
  } else if (stop === 'exit' || beachRound(chart, stop) !== beachOf(chart, crew)) {
    const course = routeTo(chart, crew.at, stop);
    if (course) sail(chart, journey, course);
  }
}

function searchOnce({ options }: StaticData, journey: Journey, island: number): void {
  const { crew } = journey;
  crew.searches = crew.searches.with(island, (crew.searches[island] ?? 0) + 1);
  journey.finds += tokensOfSearch[options.digging ? 'dug' : 'plain'] + perkOf(crew, 'finds');
  for (; journey.finds >= 0.5; journey.finds--) {
    const { red, black } = crew.tokens;
    crew.tokens = red < black ? { red: red + 1, black } : { red, black: black + 1 };
  }
}

/** Where the crew has said that it is going, or else the nearest island for as long as it needs more tokens. */
function nextStop({ chart, options }: StaticData, crew: Crew): IslandId {
  const open = [...chart.islands.keys()].filter((island) => searchesLeftOn(options, crew, island) > 0);
  const { boundFor, place } = crew;
  if (boundFor === 'temple' || (boundFor !== null && open.includes(boundFor))) return boundFor;
  if (templeOddsOf(crew) >= readyOdds) return 'temple';
  if (place.on === 'island' && open.includes(place.island)) return place.island;
  function away(island: number): number {
    if (!isChart(chart)) return -(crew.searches[island] ?? 0);
    const { beach, centre } = islandOf(chart, island);
    return beach === beachOf(chart, crew) ? 0 : distance(crew.at, centre);
  }
  return nearestOf(open, away) ?? 'temple';
}

function fetchIdol(staticData: StaticData, journey: Journey): void {
  const { crew } = journey;
  for (let stop; (stop = nextStop(staticData, crew)) !== 'temple'; journey.turns++) {
    if (crew.place.on !== 'island' || crew.place.island !== stop) travel(staticData, journey, stop);
    [crew.place, crew.boundFor] = [{ on: 'island', island: stop }, null];
    searchOnce(staticData, journey, stop);
  }
  travel(staticData, journey, 'temple');
  crossStones(staticData, journey, perkOf(crew, 'shortcut'), 0);
}

function crossStones({ options }: StaticData, journey: Journey, stone: number, passed: number): void {
  journey.turns += Math.ceil((lastStone - stone) / options.stonesPerTurn);
  journey.crew.place = { on: 'stones', stone: lastStone, passed: lastStone };
  journey.crew.idol ||= passed < idolStone;
}

/** B21: whether it has made this turn's move, and nothing has yet come between it and its search. */
const isAboutToSearch = ({ phase }: State, { met, stance, done }: Crew): boolean =>
  met.length === 0 && stance !== 'fled' && (phase === 'encounters' || (phase === 'combat' && !done));

/**
 * How many more moves a crew needs to get out if all goes well: along the course that it has set, then by the plain
 * way, at its present speed. A crew that is lost, or has to give up, is judged by the one that takes its place.
 */
export function turnsToEscape(staticData: StaticData, state: State, given: Crew): number {
  if (given.status === 'escaped') return 0;
  if (!isInGame(given)) return Infinity;
  const { chart, options } = staticData;
  const isLost = given.status === 'restarting' || given.wish === 'give-up';
  const isStranded = !isLost && !canPutToSea(staticData, given);
  const crew = isLost || isStranded ? freshCrew(staticData, given, state.turn) : { ...given };
  const journey = { crew, turns: Number(isStranded), finds: 0 };

  const island = islandToSearch(options, crew);
  if (island !== null && isAboutToSearch(state, crew)) searchOnce(staticData, journey, island);
  if (crew.place.on === 'stones') crossStones(staticData, journey, crew.place.stone, crew.place.passed);
  if (crew.course && isChart(chart) && sail(chart, journey, crew.course)) return journey.turns;
  if (!crew.idol) fetchIdol(staticData, journey);
  travel(staticData, journey, 'exit');
  return journey.turns;
}

/** A crew's turns to go, which are infinite if it is out of the game, and its place from 1. Level crews share a place. */
export interface Running {
  turns: number;
  place: number;
}

/** How the race stands, by seat. */
export function raceOf(staticData: StaticData, state: State): Running[] {
  const all = state.crews.map((crew) => turnsToEscape(staticData, state, crew));
  return all.map((turns) => ({ turns, place: 1 + all.filter((other) => other < turns).length }));
}
