import { type IslandId, islandOf } from '../chart/chart';
import { distance, nearestOf } from '../chart/geometry';
import type { Goal } from '../turn/course';
import { beachOf, canPutToSea } from '../crew';
import { hasCourse, moveTowards } from '../turn/moves';
import type { Move } from '../turn/move-schema';
import { type Charted, isCharted, type StaticData } from '../play';
import { searchesLeftOn } from '../turn/search';
import type { Crew } from '../state';

/** The plain way to play: search the nearest islands, then take the idol, then make for the exit. */
export function proposeMove(staticData: StaticData, crew: Crew): Move {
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

export function nextIsland(staticData: Charted, crew: Crew): IslandId {
  const { chart, options } = staticData;
  const worthSearching = [...chart.islands.keys()].filter((id) => searchesLeftOn(options, crew, id) > 0);
  const { place, boundFor } = crew;
  if (place.on === 'island' && worthSearching.includes(place.island)) return place.island;
  if (boundFor === 'temple' || (boundFor !== null && worthSearching.includes(boundFor))) return boundFor;

  const here = beachOf(chart, crew);
  const away = (id: number) => {
    const { beach, centre } = islandOf(chart, id);
    return beach === here ? 0 : distance(crew.at, centre);
  };
  return nearestOf(worthSearching, away) ?? 'temple';
}
