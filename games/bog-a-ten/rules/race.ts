import { isRefusal } from '../../../engine/refusal';
import { beachRound, type IslandId, islandOf } from './chart/chart';
import { lengthOf, type Point } from './chart/geometry';
import { beachOf, isInGame, isInland, rangeOf } from './crew';
import { freshCrew } from './gambles/relief';
import { templeOddsOf } from './odds/odds';
import type { Charted } from './play';
import { nextIsland } from './proposals/move';
import type { Crew, State } from './state';
import { type Goal, plot } from './turn/course';
import { searchesLeftOn, searchesPerIsland } from './turn/search';
import { lastStone } from './turn/temple';
import { exitRadius } from './chart/chart';

/** The odds in the temple at which a crew is taken to search no more. */
const readyOdds = 0.8;

/** An encounter takes the place of about one search in three, and a search finds about a token and a half. */
const [turnsToSearch, tokensOfEachColour] = [1.4, 0.75];

/** The islands that a crew is likely still to search, in order. */
function islandsAhead(staticData: Charted, crew: Crew): { island: number; searches: number }[] {
  const { chart, options } = staticData;
  if (crew.idol || crew.place.on === 'stones' || templeOddsOf(crew) >= readyOdds) return [];
  const island = nextIsland(staticData, crew);
  if (island === 'temple') return [];
  const searches = searchesLeftOn(options, crew, island);
  const more = Math.round(searches * tokensOfEachColour);
  const then: Crew = {
    ...crew,
    ...{ place: { on: 'island', island }, at: islandOf(chart, island).centre, boundFor: null },
    searches: crew.searches.with(island, searchesPerIsland),
    tokens: { red: crew.tokens.red + more, black: crew.tokens.black + more },
  };
  return [{ island, searches }, ...islandsAhead(staticData, then)];
}

/** About how many more turns a crew needs to get out, by the plain way, at a steady pace and with no losses. */
export function turnsToEscape(staticData: Charted, playing: Crew): number {
  if (playing.status === 'escaped') return 0;
  if (!isInGame(playing)) return Infinity;
  const { chart, options } = staticData;
  const crew = playing.status === 'restarting' ? freshCrew(staticData, playing, 0) : playing;
  const { place } = crew;
  let at: Point = crew.at;
  let beach = beachOf(chart, crew);
  let inland: IslandId | null = place.on === 'island' ? place.island : isInland(crew) ? 'temple' : null;
  let turns = 0;

  function goTo(goal: Goal): void {
    const island = goal.to === 'island' ? goal.island : null;
    if (inland !== null && inland !== island) turns += 1;
    inland = island;
    if (island !== null && beachRound(chart, island) === beach) return;
    const course = plot(chart, at, { goal, via: [] });
    if (isRefusal(course)) return;
    const length = lengthOf([at, ...course.ahead]) - (island === null ? exitRadius : 0);
    turns += Math.max(1, Math.ceil(length / rangeOf(crew)));
    [at, beach] = [course.ahead.at(-1) ?? at, course.beach];
  }

  for (const { island, searches } of islandsAhead(staticData, crew)) {
    goTo({ to: 'island', island });
    turns += searches * turnsToSearch;
  }
  if (!crew.idol || place.on === 'stones') {
    goTo({ to: 'island', island: 'temple' });
    turns += Math.ceil((lastStone - (place.on === 'stones' ? place.passed : 0)) / options.stonesPerTurn);
  }
  goTo({ to: 'exit' });
  return Math.round(turns);
}

/** How the race stands: each seat's turns to go, and its place from 1. Level crews share a place. */
export function raceOf(staticData: Charted, { crews }: State): { turns: number; place: number }[] {
  const all = crews.map((crew) => turnsToEscape(staticData, crew));
  return all.map((turns) => ({ turns, place: 1 + all.filter((other) => other < turns).length }));
}
