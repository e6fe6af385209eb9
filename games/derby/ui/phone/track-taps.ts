import { computed, ref, watch } from 'vue';
import type { Derby } from '../../rules';
import { jamOf } from '../../rules/bout';
import { wayBack } from '../../rules/jam/penalties';
import { allLanes, type Cell, segmentOf } from '../../rules/track';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import type { Point } from '../../../../renderer/kit/board/paint';
import { cellAt, middleOf } from '../board/oval';
import type { Plan } from '../board/plan-layer';
import { useRouting } from '../model/routing';

/** A choice of where to be on the track. A tap, on the board or on a lane's button, only ever selects. */
export interface TrackChoice {
  plan: Plan;
  words: string;
  ways: { label: string; name: string; chosen: boolean; choose: (() => void) | null }[];
  action: string;
  accept: () => unknown;
  tap: (at: Point) => void;
}

/** A thumb is wider than a cell, so a tap this many feet from the middle of one still means it. */
const thumb = 2.4;

function nearest<T>(at: Point, some: T[], cellOf: (each: T) => Cell): T | undefined {
  const away = (each: T) => {
    const [x, y] = middleOf(cellOf(each));
    return Math.hypot(x - at[0], y - at[1]);
  };
  return some.filter((each) => away(each) <= thumb).sort((a, b) => away(a) - away(b))[0];
}

export function useRouteTaps() {
  const { move, lanes, outlook, accept, routeTo, choose, shift } = useRouting();

  return computed((): TrackChoice | null => {
    if (!move.value || !outlook.value) return null;
    const { routes, stride } = move.value;
    const { plan, steps, detail } = outlook.value;
    const end = steps.at(-1) ?? stride;

    /** Another tap goes on to the next of its routes, the longest first. */
    function way(label: string, name: string, some: typeof routes) {
      const inOrder = some.toSorted((a, b) => b.end.distance - a.end.distance);
      const at = inOrder.findIndex(
        (each) => each.end.distance === end.distance && each.end.lane === end.lane,
      );
      const next = inOrder[(at + 1) % inOrder.length];
      return { label, name, chosen: at >= 0, choose: next ? () => choose(next) : null };
    }
    const ways = allLanes.map((lane) =>
      way(
        String(lane),
        `End in lane ${lane}`,
        routes.filter((route) => !route.pullsUp && route.end.lane === lane),
      ),
    );
    const short = routes.filter(({ pullsUp }) => pullsUp);
    if (short.length > 0) ways.push(way('Pull up', 'Pull up', short));

    function tap(at: Point): void {
      const cell = cellAt(at);
      const route = (cell && routeTo(cell)) ?? nearest(at, routes, (each) => each.end);
      if (route) return choose(route);
      const step = cell ? segmentOf(cell.distance - stride.distance - 1) : -1;
      const lane = lanes.value[step];
      if (cell && lane !== undefined) shift(step, cell.lane - lane);
    }

    return { plan, words: detail, ways, action: 'Skate', accept, tap };
  });
}

/** D27. */
export function useReturnTaps() {
  const play = useOpenGame<Derby>();
  const actions = useActions();
  const changed = ref<number | null>(null);
  watch(
    () => play.value.asking?.number,
    () => (changed.value = null),
    { flush: 'sync' },
  );

  return computed((): TrackChoice | null => {
    const { asking, view } = play.value;
    if (asking?.question.for !== 'return') return null;
    const { distance, lanes } = wayBack(jamOf(view));
    const lane = changed.value ?? asking.question.proposal?.lane ?? 0;
    const ends = lanes.map((each) => ({ distance, lane: each }));
    return {
      plan: { colour: '', ends, zones: [], route: null, cursor: { distance, lane } },
      words: 'Lane 1 is on the inside.',
      ways: allLanes.map((each) => ({
        label: String(each),
        name: `Lane ${each}`,
        chosen: each === lane,
        choose: lanes.includes(each) ? () => (changed.value = each) : null,
      })),
      action: `Come back in lane ${lane}`,
      accept: () => actions.answer(asking.number, { lane }),
      tap: (at) => (changed.value = nearest(at, ends, (cell) => cell)?.lane ?? changed.value),
    };
  });
}
