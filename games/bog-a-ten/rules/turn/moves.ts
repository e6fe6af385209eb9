import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { beachRound, findIsland, type IslandId, islandIds, islandName } from '../chart/chart';
import { refuse } from '../refusals';
import { type Course, type Heading, plot } from './course';
import { beachOf, canPutToSea, isInland, isInWater } from '../crew';
import { canRepair, checkRepair } from '../jokers/repair';
import { type Charted, isCharted, type StaticData } from '../play';
import type { Crew } from '../state';
import { checkHurry, hurries } from '../gambles/hurry';
import type { Move } from './move-schema';
import { checkReport } from './tabletop';
import { lastStone } from './temple';

/** B23: a crew has no way but onward until it has passed the last stone. */
export const isCrossing = ({ place }: Crew): boolean => place.on === 'stones' && place.passed < lastStone;

export const hasCourse = (crew: Crew): boolean => crew.course !== null || isCrossing(crew);

/** Whether "hold course" moves it. A crew that could play a joker first is still asked (B38). */
export const goesUnasked = (staticData: StaticData, crew: Crew): boolean =>
  crew.player === 'person' && hasCourse(crew) && !canRepair(staticData, crew);

/** B7 to B9, B23, B27, B28. A legal move gives the course that the crew then has, if any. */
export function checkMove(staticData: StaticData, crew: Crew, move: Move): Course | null | Refusal {
  if (move.move === 'give-up') return null;
  if (move.move === 'repair') return checkRepair(staticData, crew);
  const tooHasty = hurries(move) && checkHurry(staticData, crew, move);
  if (tooHasty) return tooHasty;
  if (isCrossing(crew)) {
    return move.move === 'keep' ? null : refuse('mustCrossStones');
  }
  if (crew.place.on === 'stones' && move.move !== 'descend') {
    return refuse('mustLeaveTemple');
  }
  switch (move.move) {
    case 'stay':
      return null;
    case 'keep':
      return crew.course ?? refuse('noCourse', crew.name);
    case 'report':
      return isCharted(staticData) ? refuse('moveNeedsCourse') : checkReport(staticData, crew, move);
    case 'climb':
      return checkClimb(staticData, crew, move.island);
    case 'descend':
      if (!isInland(crew)) return refuse('notOnIsland', crew.name);
      return move.then ? checkHeading(staticData, crew, move.then) : null;
    case 'sail':
    case 'swim':
      if (isInland(crew)) return refuse('mustDescend', crew.name);
      if (move.move === 'sail' && crew.integrity === 0) return refuse('noLaunch', crew.name);
      if (move.move === 'swim' && !staticData.options.swimming) return refuse('noSwimming');
      return checkHeading(staticData, crew, move);
  }
}

function checkClimb({ chart }: StaticData, crew: Crew, id: IslandId): null | Refusal {
  if (!islandIds(chart).includes(id)) return refuse('noSuch', 'island');
  if (crew.place.on !== 'beach' || crew.place.beach !== beachRound(chart, id)) {
    return refuse('wrongBeach', crew.name, islandName(chart, id));
  }
  return id === 'temple' && crew.idol ? refuse('alreadyHasIdol', crew.name) : null;
}

function checkHeading(staticData: StaticData, crew: Crew, heading: Heading): Course | Refusal {
  if (!isCharted(staticData)) return refuse('moveNeedsReport');
  if (!canPutToSea(staticData, crew)) return refuse('stranded', crew.name);
  return plot(staticData.chart, crew.at, heading);
}

/** The move that takes a crew a step towards somewhere, from wherever it is. */
export function moveTowards({ chart }: Charted, crew: Crew, heading: Heading): Move {
  const { goal, via } = heading;
  const island = goal.to === 'island' && via.length === 0 ? goal.island : null;
  if (island !== null && !isInWater(crew) && findIsland(chart, island)?.beach === beachOf(chart, crew)) {
    if (crew.place.on === 'beach') return { move: 'climb', island };
    return crew.place.on === 'island' && crew.place.island === island
      ? { move: 'stay' }
      : { move: 'descend' };
  }
  if (isInland(crew)) return { move: 'descend', then: heading };
  return { move: crew.integrity > 0 ? 'sail' : 'swim', ...heading };
}

export const isLegal = (staticData: StaticData, crew: Crew, move: Move): boolean =>
  !isRefusal(checkMove(staticData, crew, move));
