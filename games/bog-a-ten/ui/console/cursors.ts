import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';
import type { BogATen } from '../../rules';
import type { Point } from '../../rules/chart/geometry';
import type { Goal } from '../../rules/turn/course';
import { standingPoint } from '../../rules/crew';
import { type Charted, crewAt } from '../../rules/play';
import { useDirection } from '../../../../renderer/kit/direction/direction';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { stepWithin, useBoardCursor } from '../../../../renderer/kit/board/board-cursor';
import { goalAt } from '../model/destinations';
import { lagoonKeys } from '../model/shortcuts';
import type { Steering } from '../model/steering';

/** In the chart's centimetres. */
const stride = 3;

const islandOf = (goal: Goal) => ('island' in goal ? goal.island : null);

const offset = (cm: number, less: string, more: string) =>
  Math.round(cm) === 0 ? '' : `${Math.abs(Math.round(cm))} cm ${cm < 0 ? less : more}`;

/** The arrow keys on the map: they choose where to sail, or where the umpire puts a crew down. */
export function useMapCursors(
  { chart }: Charted,
  steering: Steering,
  placing: () => number | null,
  putDown: (at: Point) => unknown,
): void {
  const play = useOpenGame<BogATen>();
  const direction = useDirection();
  const step = stepWithin(chart, stride);
  const whereIs = (seat: number) => standingPoint(chart, crewAt(play.value.view, seat));

  function inWords(at: Point): string {
    const goal = goalAt(chart, at);
    const named = steering.destinations.find(
      (each) => each.goal.to === goal.to && islandOf(each.goal) === islandOf(goal),
    );
    const seat = placing() ?? play.value.asking?.question.seat ?? 0;
    const [x, y] = whereIs(seat);
    const ways = [offset(at[0] - x, 'west', 'east'), offset(at[1] - y, 'north', 'south')].filter(Boolean);
    const { name } = crewAt(play.value.view, seat);
    return `${named ? `${named.name}: ` : ''}${ways.length > 0 ? `${ways.join(' and ')} of` : 'At'} ${name}.`;
  }

  const cursor = useBoardCursor<Point>({
    job: () =>
      steering.current.value && placing() === null && !direction.tool ? steering.inHand.value : null,
    start: () => whereIs(play.value.asking?.question.seat ?? 0),
    step,
    show: (at) => ({ at, words: `${inWords(at)} Enter sails, Space shows the move, W adds a waypoint.` }),
    key(key, at) {
      if (key === 'W') steering.point(at, true);
      else if (key === ' ') steering.point(at);
      else if (key === 'Enter') steering.sailTo(at);
      else if (!lagoonKeys.hurry.keys.includes(key)) cursor.hide();
      return ['W', ' ', 'Enter'].includes(key);
    },
  });
  watch(cursor.place, steering.hover);
  // A click hides the cursor, so that Enter takes the heading that was clicked and not the cursor's.
  useEventListener('pointerdown', cursor.hide);

  useBoardCursor<Point>({
    job: () => placing()?.toString() ?? null,
    showsAtOnce: true,
    start: () => whereIs(placing() ?? 0),
    step,
    show: (at) => ({ at, words: `${inWords(at)} The arrow keys move, and Enter puts it here.` }),
    key(key, at) {
      if (key === 'Enter') putDown(at);
      return key === 'Enter';
    },
  });
}
