import { beachRound, type IslandId, islandOf } from '../chart/chart';
import { distance, nearestOf } from '../chart/geometry';
import type { Goal } from '../turn/course';
import { beachOf, canPutToSea } from '../crew';
import { hasCourse, moveTowards } from '../turn/moves';
import type { Move } from '../turn/move-schema';
import { type Charted, isCharted, type StaticData } from '../play';
import { searchesLeftOn } from '../turn/search';
import type { Crew } from '../state';
import { templeOddsOf } from '../odds/odds';
import { proposePace } from './gambles';

/** The plain way to play: search the nearest islands, then take the idol, then make for the exit. */
export const proposeMove = (staticData: StaticData, crew: Crew): Move =>
  proposePace(staticData, crew, plainMove(staticData, crew));

function plainMove(staticData: StaticData, crew: Crew): Move {
  if (hasCourse(crew)) return { move: 'keep' };
  if (!isCharted(staticData)) return sameAgain(crew);
  const move = moveTowards(staticData, crew, { goal: nextGoal(staticData, crew), via: [] });
  if (canPutToSea(staticData, crew)) return move;
  if (move.move === 'swim') return { move: 'give-up' };
  return move.move === 'descend' ? { move: 'descend' } : move;
}

/** With models, most moves end on the terrain where they began. */
function sameAgain({ place: { on } }: Crew): Move {
  if (on === 'deep' || on === 'shallows') return { move: 'report', on };
  return { move: on === 'stones' ? 'descend' : 'stay' };
}

function nextGoal(staticData: Charted, crew: Crew): Goal {
  if (crew.idol) return { to: 'exit' };
  return { to: 'island', island: nextIsland(staticData, crew) };
}

/** The odds in the temple that are enough: to leave an island early, to set out for no other, and at the temple's door. */
export const enoughOdds = { onIsland: 0.99, afloat: 0.9, atTemple: 0.5 };

/** B50, B53: a crew that digs, or that comes back with tokens, may be ready long before it has used all its searches. */
function isReady({ chart, options }: Charted, crew: Crew, canSearchHere: boolean): boolean {
  if (!options.digging && !options.relief) return false;
  const isAtTemple = options.relief && beachOf(chart, crew) === beachRound(chart, 'temple');
  return templeOddsOf(crew) >= enoughOdds[canSearchHere ? 'onIsland' : isAtTemple ? 'atTemple' : 'afloat'];
}

export function nextIsland(staticData: Charted, crew: Crew): IslandId {
  const { chart, options } = staticData;
  const worthSearching = [...chart.islands.keys()].filter((id) => searchesLeftOn(options, crew, id) > 0);
  const { place, boundFor } = crew;
  const canSearchHere = place.on === 'island' && worthSearching.includes(place.island);
  if (isReady(staticData, crew, canSearchHere)) return 'temple';
  if (canSearchHere) return place.island;
  if (boundFor === 'temple' || (boundFor !== null && worthSearching.includes(boundFor))) return boundFor;

  const here = beachOf(chart, crew);
  const away = (id: number) => {
    const { beach, centre } = islandOf(chart, id);
    return beach === here ? 0 : distance(crew.at, centre);
  };
  return nearestOf(worthSearching, away) ?? 'temple';
}
