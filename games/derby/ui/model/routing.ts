import { computed } from 'vue';
import { same } from '../../../../engine/json';
import { reasonFor } from '../../rules/advice/reasons';
import { bestRoute, hazardsFor, routesFor } from '../../rules/advice/route';
import { type Bout, jamOf, moverOf } from '../../rules/bout';
import { routesFrom } from '../../rules/activation/routes';
import { occupiedCells } from '../../rules/skaters';
import type { Stride } from '../../rules/state';
import { allLanes, type Cell, cellId } from '../../rules/track';
import { useHintOnBoard } from '../../../../renderer/kit/game/advice';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { arrowStep, useAnswer, useSelection } from '../../../../renderer/kit/choices/own-choice';
import type { Action } from '../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { rinkKeys } from './shortcuts';
import { outlookOf } from '../board/outlook';
import { useOpenBout } from './open-bout';

/** More than any route's real hazards, so that the search keeps to the lanes that were asked for. */
const forbidding = 1_000_000;
/** The hazard of changing a step before the one that is moved, so that those change only if they must. */
const settled = 1000;

/** The route with one step moved a lane across, and as few others changed as that takes. Null if there is none. */
function shifted(bout: Bout, stride: Stride, lanes: number[], step: number, wanted: number): number[] | null {
  const hazards = new Map([...hazardsFor(bout)].map(([cell, hazard]) => [cell, hazard / 100]));
  for (const [i, kept] of lanes.entries()) {
    for (const lane of allLanes.filter((each) => each !== (i === step ? wanted : kept))) {
      const cell = cellId(stride.distance + i + 1, lane);
      hazards.set(cell, (hazards.get(cell) ?? 0) + (i === step ? forbidding : i < step ? settled : 1));
    }
  }
  const routes = routesFrom(stride, occupiedCells(jamOf(bout.state), moverOf(bout.state)), hazards).filter(
    (route) => route.lanes[step] === wanted,
  );
  // Pulling up would leave out later steps, and so seem to change fewer of them.
  const whole = routes.map((route) => ({
    ...route,
    hazard: route.hazard + (route.pullsUp ? settled / 2 : 0),
  }));
  const least = Math.min(...whole.map(({ hazard }) => hazard));
  const safest = whole.filter(({ hazard }) => hazard < least + 0.5);
  return safest.length > 0 ? bestRoute(bout, safest).lanes : null;
}

export type Routing = NonNullable<ReturnType<typeof useRouting>['value']>;

/** The route being chosen. It starts as the proposal, and nothing is sent until it is accepted. */
export function useRouting() {
  const { play, bout } = useOpenBout();
  const answer = useAnswer();
  const notice = useNotice();
  /** `cursor` is the step that the arrow keys change, once they have been used. */
  const [selected, reset] = useSelection<{ lanes: number[] | null; cursor: number | null }>(
    { lanes: null, cursor: null },
    () => play.value.revision,
  );

  /** Kept apart from the selection, so that the routes are searched for only once. */
  const move = computed(() => {
    const { asking, view } = play.value;
    const stride = view.activation?.stride;
    if (!asking?.forPerson || asking.question.for !== 'route' || !stride) return null;
    const [proposal, reason] = [
      asking.question.proposal?.lanes ?? [],
      reasonFor(bout.value, asking.question),
    ];
    return { stride, routes: routesFor(bout.value, stride), proposal, reason };
  });
  const chosenLanes = () => selected.lanes ?? move.value?.proposal ?? [];

  function choose({ lanes }: { lanes: number[] }): void {
    notice.moveOn();
    Object.assign(selected, { lanes, cursor: null });
  }

  useHintOnBoard(
    (advised: { lanes: number[] }) => move.value && choose(advised),
    () => ({ lanes: chosenLanes() }),
  );

  return computed(() => {
    if (!move.value) return null;
    const { stride, routes, proposal, reason } = move.value;
    const lanes = chosenLanes();
    const ends = routes.map(({ end }) => end);
    const { plan, steps, detail } = outlookOf(bout.value, stride, lanes, ends);
    const skate = { ...shortcuts.accept, label: 'Skate', primary: true, run: () => answer({ lanes }) };

    const routeTo = ({ distance, lane }: Cell) =>
      routes.findLast(({ end }) => cellId(end.distance, end.lane) === cellId(distance, lane));

    /** A second click on the same cell makes the move. */
    function click(cell: Cell): void {
      const route = routeTo(cell);
      if (!route) notice.refuse('She cannot end there. The outlined cells are her choices.');
      else if (selected.lanes === route.lanes) void skate.run();
      else choose(route);
    }

    function shift(step: number, lane: number): void {
      const changed = shifted(bout.value, stride, lanes, step, lane);
      if (changed) selected.lanes = changed;
      else notice.refuse(`She cannot be in lane ${lane} at step ${step + 1}.`);
    }

    const last = Math.max(0, lanes.length - 1);
    const moveCursor = (by: number) =>
      (selected.cursor = Math.max(0, Math.min(last, (selected.cursor ?? last) + by)));

    function shiftAtCursor(key?: string): void {
      const step = moveCursor(0);
      shift(step, (lanes[step] ?? stride.lane) - arrowStep(key));
    }

    const actions: Action[] = [
      skate,
      { ...shortcuts.cancel, run: reset },
      { ...rinkKeys.along, run: (key) => moveCursor(arrowStep(key)) },
      { ...rinkKeys.across, run: shiftAtCursor },
    ];
    return {
      stride,
      routes,
      lanes,
      steps,
      detail,
      reason: same(lanes, proposal) ? reason : null,
      skate,
      actions,
      routeTo,
      choose,
      click,
      shift,
      plan: { ...plan, cursor: steps[selected.cursor ?? -1] ?? null },
    };
  });
}
