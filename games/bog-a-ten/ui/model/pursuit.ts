import { islandName, type Lagoon } from '../../rules/chart/chart';
import { isSwimming } from '../../rules/crew';
import type { StaticData } from '../../rules/play';
import type { Crew, State } from '../../rules/state';
import type { Goal } from '../../rules/turn/course';
import { islandToSearch } from '../../rules/turn/search';
import { lastStone } from '../../rules/turn/temple';
import { beachName, goalName, whereabouts } from '../../rules/words/phrases';

const absences = {
  restarting: 'Starts next turn',
  'sitting-out': 'Sitting out',
  retired: 'Retired',
  eliminated: 'Eliminated',
  escaped: 'Escaped!',
};

/** That of the order which it has just given, or else of its course. */
function goalOf({ order, course }: Crew): Goal | undefined {
  if (!order || order.move === 'keep') return course?.goal;
  if (order.move === 'climb') return { to: 'island', island: order.island };
  return 'goal' in order ? order.goal : order.move === 'descend' ? order.then?.goal : undefined;
}

function boundFor(chart: Lagoon, crew: Crew): string | null {
  const goal = goalOf(crew);
  if (!goal) return null;
  const beach = goal === crew.course?.goal ? crew.course.beach : null;
  const name = goalName(chart, goal) ?? (beach === null ? null : beachName(chart, beach));
  return name ? `to ${name}` : 'under way';
}

/** What a crew is after, in a few words for the back of the room: "to Fern Island", "stone 4 of 10". */
export function pursuitOf({ chart, options }: StaticData, { errand, crews }: State, crew: Crew): string {
  const { status, place } = crew;
  if (status === 'restarting' && crew.landing) return 'Relief next turn';
  if (status !== 'playing') return absences[status];
  if (place.on === 'stones')
    return place.passed < lastStone ? `stone ${place.stone} of ${lastStone}` : 'leaving the temple';
  if (crew.idol) return `${isSwimming(crew) ? 'swimming' : 'running'} for the exit`;
  if ((errand?.for === 'dig' || errand?.for === 'deeper') && crews[errand.seat] === crew) return 'digging';
  const bound = boundFor(chart, crew);
  if (bound) return bound;
  if (place.on === 'island') return islandToSearch(options, crew) === null ? 'done searching' : 'searching';
  if (place.on !== 'beach') return whereabouts[place.on];
  return crew.boundFor === null
    ? `on ${beachName(chart, place.beach)}`
    : `at ${islandName(chart, crew.boundFor)}`;
}
