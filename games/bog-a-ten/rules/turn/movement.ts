import type { Seat } from '../../../../engine/game';
import { isRefusal, assertDefined } from '../../../../engine/refusal';
import { depthAt, type IslandId } from '../chart/chart';
import { type Course, passage } from './course';
import { beachOf, isInland, isInWater, rangeOf, remove } from '../crew';
import { fullSteam, hurries } from '../gambles/hurry';
import { noteLanding } from '../gambles/relief';
import type { Move } from './move-schema';
import { checkMove } from './moves';
import { launchNamed, wreckOf } from '../night/men';
import { plunder } from '../night/spoils';
import { chartOf, crewAt, type Play } from '../play';
import { report } from './tabletop';
import { stepOnStones, stonesBehind } from './temple';

/** Does nothing if the move is not legal. */
export function makeMove(play: Play, seat: Seat, move: Move): void {
  const crew = crewAt(play.state, seat);
  const course = checkMove(play, crew, move);
  if (isRefusal(course)) return;
  if (play.options.flight)
    crew.came = { at: crew.at, place: crew.place, course: isInland(crew) ? null : course };
  crew.done = true;
  crew.hurrying = hurries(move);
  crew.course = course;
  if (course) crew.boundFor = course.goal.to === 'island' ? course.goal.island : null;

  if ((move.move === 'swim' || (move.move === 'report' && move.swim)) && crew.integrity > 0) {
    play.events.push({ type: 'abandoned', rule: 'B28', seat, ...wreckOf(crew) });
    crew.integrity = 0;
  }
  switch (move.move) {
    case 'stay':
      play.events.push({ type: 'stayed', rule: isInWater(crew) ? 'B7' : 'B9', seat });
      break;
    case 'keep':
    case 'sail':
    case 'swim':
      if (course) follow(play, seat, course);
      else stepOnStones(play, seat);
      break;
    case 'report':
      report(play, seat, move);
      break;
    case 'climb':
      climb(play, seat, move.island);
      break;
    case 'descend':
      crew.place = { on: 'beach', beach: assertDefined(beachOf(play.chart, crew), 'a beach') };
      play.events.push({ type: 'descended', rule: 'B9', seat, beach: crew.place.beach });
      break;
    case 'give-up':
      play.events.push({ type: 'gave-up', rule: 'B28', seat, ...launchNamed(crew) });
      remove(play, seat, 'restarting');
      break;
  }
  noteLanding(play, crew);
}

/** B7, B8, B27, B29, B48. */
function follow(play: Play, seat: Seat, course: Course): void {
  const crew = crewAt(play.state, seat);
  const chart = chartOf(play);
  const { at, idol, hurrying } = crew;
  const range = rangeOf(crew) + (hurrying ? fullSteam.further : 0);
  const { path, end, length, terrain, escapes, rest } = passage(chart, at, course, range, idol);
  const beach = terrain === 'beach' ? course.beach : null;
  const swimming = crew.integrity === 0;
  crew.at = [...end];
  crew.place = beach === null ? { on: depthAt(chart, end) } : { on: 'beach', beach };
  crew.course = rest;

  const rule = beach !== null ? 'B8' : swimming ? 'B27' : hurrying ? 'B48' : 'B7';
  play.events.push({
    type: 'sailed',
    rule,
    seat,
    path,
    length,
    terrain,
    swimming,
    goal: course.goal,
    beach,
    ...(hurrying && { hurried: hurrying }),
  });
  plunder(play, seat, path);
  if (escapes) {
    crew.status = 'escaped';
    play.events.push({ type: 'escaped', rule: 'B29', seat, ...launchNamed(crew) });
  }
}

/** B8, B23. */
function climb(play: Play, seat: Seat, island: IslandId): void {
  const crew = crewAt(play.state, seat);
  crew.boundFor = null;
  const passed = stonesBehind(crew);
  crew.place = island === 'temple' ? { on: 'stones', stone: passed, passed } : { on: 'island', island };
  play.events.push({ type: 'climbed', rule: island === 'temple' ? 'B23' : 'B8', seat, island });
  if (island !== 'temple') return;
  crew.stonesPassed += passed;
  stepOnStones(play, seat);
}
