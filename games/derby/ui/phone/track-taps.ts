import { computed, type Ref } from 'vue';
import { allLanes, type Cell, segmentOf } from '../../rules/track';
import type { Point } from '../../../../renderer/kit/board/paint';
import { type ChoiceAction, useAnswer, useSelection } from '../../../../renderer/kit/choices/own-choice';
import { cellAt, middleOf } from '../board/oval';
import type { PlannedMove } from '../board/planned-move';
import type { Routing } from '../model/routing';
import { useOpenBout } from '../model/open-bout';

/** A choice of where to be on the track. A tap, on the board or on a lane's button, only ever selects. */
export interface TrackChoice {
  plan: PlannedMove;
  words: string;
  /** Why the choice is proposed, while it is still the proposal. */
  reason?: string | null;
  ways: { label: string; name: string; chosen: boolean; choose: (() => void) | null }[];
  accept: ChoiceAction;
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

export function routeTaps(routing: Routing): TrackChoice {
  const { routes, stride, lanes, plan, steps, detail, reason, skate, routeTo, choose, shift } = routing;
  const end = steps.at(-1) ?? stride;

  /** Another tap goes on to the next of its routes, the longest first. */
  function way(label: string, name: string, some: typeof routes) {
    const inOrder = some.toSorted((a, b) => b.end.distance - a.end.distance);
    const at = inOrder.findIndex((each) => each.end.distance === end.distance && each.end.lane === end.lane);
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
    if (cell && step in lanes) shift(step, cell.lane);
  }

  return { plan, words: detail, reason, ways, accept: skate, tap };
}

/** D27: coming back from the box. The Console offers the same lanes as a plain choice. */
export function useReturnTaps(returnPlan: Readonly<Ref<PlannedMove | null>>) {
  const { play } = useOpenBout();
  const answer = useAnswer();
  const [selected] = useSelection<{ lane?: number }>({ lane: undefined }, () => play.value.asking?.number);

  return computed((): TrackChoice | null => {
    const [{ asking }, plan] = [play.value, returnPlan.value];
    if (!plan || asking?.question.for !== 'return') return null;
    const lane = selected.lane ?? asking.question.proposal?.lane ?? 0;
    const cellIn = (each: number) => plan.ends.find((end) => end.lane === each) ?? null;
    return {
      plan: { ...plan, cursor: cellIn(lane) },
      words: 'Lane 1 is on the inside.',
      ways: allLanes.map((each) => ({
        label: String(each),
        name: `Lane ${each}`,
        chosen: each === lane,
        choose: cellIn(each) && (() => (selected.lane = each)),
      })),
      accept: { label: `Come back in lane ${lane}`, primary: true, run: () => answer({ lane }) },
      tap: (at) => (selected.lane = nearest(at, plan.ends, (cell) => cell)?.lane ?? selected.lane),
    };
  });
}
