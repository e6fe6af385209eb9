import { computed, ref, shallowRef, watch } from 'vue';
import type { Derby } from '../../rules';
import { bestRoute, hazardsFor, routesFor } from '../../rules/advice/route';
import { jamOf, moverOf } from '../../rules/bout';
import { routeSchema } from '../../rules/activation/move';
import { routesFrom } from '../../rules/activation/routes';
import { occupiedCells } from '../../rules/skaters';
import { allLanes, type Cell, cellId } from '../../rules/track';
import { useHintOnBoard } from '../../../../renderer/kit/game/advice';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { boutOf } from './telling';
import { outlookOf } from '../board/outlook';

/** More than any route's real hazards, so that the search keeps to the lanes that were asked for. */
const forbidding = 1_000_000;
/** Steps before the one that is moved give way only if they must. */
const settled = 1000;

/** The route being chosen. It starts as the proposal, and nothing is sent until it is accepted. */
export function useRouting() {
  const play = useOpenGame<Derby>();
  const actions = useActions();
  const notice = useNotice();
  const picked = shallowRef<number[] | null>(null);
  /** The step that the arrow keys change, once they have been used. */
  const cursor = ref<number | null>(null);

  const move = computed(() => {
    const { asking, view } = play.value;
    const stride = view.activation?.stride;
    if (!asking?.forPerson || asking.question.for !== 'route' || !stride) return null;
    return {
      number: asking.number,
      stride,
      routes: routesFor(view, stride),
      proposal: asking.question.proposal?.lanes ?? [],
    };
  });
  const lanes = computed(() => picked.value ?? move.value?.proposal ?? []);

  const outlook = computed(() => {
    if (!move.value) return null;
    const seen = outlookOf(
      boutOf(play.value),
      move.value.stride,
      lanes.value,
      move.value.routes.map(({ end }) => end),
    );
    return { ...seen, plan: { ...seen.plan, cursor: seen.steps[cursor.value ?? -1] ?? null } };
  });

  function reset(): true {
    picked.value = cursor.value = null;
    return true;
  }
  watch(() => play.value.revision, reset, { flush: 'sync' });

  const accept = async () => move.value !== null && actions.answer(move.value.number, { lanes: lanes.value });

  const routeTo = ({ distance, lane }: Cell) =>
    move.value?.routes.findLast(({ end }) => cellId(end.distance, end.lane) === cellId(distance, lane));

  function choose(route: { lanes: number[] }): void {
    notice.moveOn();
    picked.value = route.lanes;
    cursor.value = null;
  }

  useHintOnBoard(
    (answer) => move.value && choose(routeSchema.parse(answer)),
    () => ({ lanes: lanes.value }),
  );

  /** A second click on the same cell makes the move. */
  function click(cell: Cell): void {
    const route = routeTo(cell);
    if (!move.value) return;
    if (!route) notice.refuse('She cannot end there. The outlined cells are her choices.');
    else if (picked.value === route.lanes) void accept();
    else choose(route);
  }

  /** Moves one step a lane across, and changes as few of the others as that takes. */
  function shift(step: number, by: number): void {
    if (!move.value) return;
    const { view } = play.value;
    const { stride } = move.value;
    const wanted = (lanes.value[step] ?? stride.lane) + by;
    const hazards = new Map([...hazardsFor(view)].map(([cell, hazard]) => [cell, hazard / 100]));
    for (const [i, kept] of lanes.value.entries()) {
      for (const lane of allLanes.filter((each) => each !== (i === step ? wanted : kept))) {
        const cell = cellId(stride.distance + i + 1, lane);
        hazards.set(cell, (hazards.get(cell) ?? 0) + (i === step ? forbidding : i < step ? settled : 1));
      }
    }
    const routes = routesFrom(stride, occupiedCells(jamOf(view), moverOf(view)), hazards).filter(
      (route) => route.lanes[step] === wanted,
    );
    // Pulling up would leave out later steps, and so seem to change fewer of them.
    const whole = routes.map((route) => ({
      ...route,
      hazard: route.hazard + (route.pullsUp ? settled / 2 : 0),
    }));
    const least = Math.min(...whole.map(({ hazard }) => hazard));
    if (whole.length === 0) notice.refuse(`She cannot be in lane ${wanted} at step ${step + 1}.`);
    else
      picked.value = bestRoute(
        view,
        whole.filter(({ hazard }) => hazard < least + 0.5),
      ).lanes;
  }

  function key(pressed: string): boolean | Promise<boolean> {
    if (pressed === 'Enter') return accept();
    if (pressed === 'Escape') return reset();
    if (!pressed.startsWith('Arrow')) return false;
    const last = Math.max(0, lanes.value.length - 1);
    const along = { ArrowLeft: -1, ArrowRight: 1 }[pressed] ?? 0;
    cursor.value = Math.max(0, Math.min(last, (cursor.value ?? last) + along));
    if (along === 0) shift(cursor.value, pressed === 'ArrowUp' ? 1 : -1);
    return true;
  }

  return { move, lanes, outlook, accept, routeTo, choose, click, shift, key };
}
