import { computed, ref, shallowRef, watch } from 'vue';
import { same } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import type { BogATen } from '../../rules';
import { distance, type Point } from '../../rules/chart/geometry';
import { type Command, crewsOnCourse } from '../../rules/umpire/commands';
import { type Goal, maxWaypoints } from '../../rules/turn/course';
import { goesUnasked, type Move, moveSchema } from '../../rules/turn/moves';
import { type Charted, crewAt } from '../../rules/play';
import { useHintOnBoard } from '../../../../renderer/kit/game/advice';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import type { Plan } from '../board/plan-layer';
import { destinationsOf, goalAt, goalOf, moveFor, openPlan } from './destinations';
import { forecast } from './forecast';

export type Steering = ReturnType<typeof useSteering>;

/** The move being chosen. It starts as the proposal, and nothing is sent until it is accepted. */
export function useSteering(staticData: Charted) {
  const play = useOpenGame<BogATen>();
  const actions = useActions<Command>();
  const notice = useNotice();
  const destinations = destinationsOf(staticData.chart);
  const picked = shallowRef<{ move: Move; goal: Goal | null; via: Point[] } | null>(null);
  const pointer = shallowRef<Point | null>(null);
  /** Whether a plain click adds a waypoint, for those with no Shift key. */
  const marking = ref(false);

  const helm = computed(() => {
    const { asking, view } = play.value;
    if (!asking?.forPerson || asking.question.for !== 'move') return null;
    const crew = crewAt(view, asking.question.seat);
    const { proposal } = asking.question;
    const { move, goal, via } = picked.value ?? { move: proposal, goal: goalOf(crew, proposal), via: [] };
    const outlook = forecast(staticData, crew, move);
    return isRefusal(outlook) ? null : { number: asking.number, crew, move, goal, via, ...outlook };
  });

  function reset(): true {
    picked.value = null;
    marking.value = false;
    return true;
  }
  // An override can move the crew, or sink it, and leave the question as it was.
  watch(() => play.value.revision, reset, { flush: 'sync' });

  function pick(move: Move, goal: Goal | null = null, via: Point[] = []): true {
    const outlook = helm.value && forecast(staticData, helm.value.crew, move);
    if (isRefusal(outlook)) notice.refuse(outlook.refused);
    else {
      picked.value = { move, goal, via };
      notice.moveOn();
    }
    return true;
  }

  useHintOnBoard(
    (answer) => {
      const move = moveSchema.safeParse(answer).data;
      // These sail no route, and Enter must not spend a joker or a crew just because a hint was asked for.
      if (!move || !helm.value || move.move === 'repair' || move.move === 'give-up') return;
      pick(move, goalOf(helm.value.crew, move), 'via' in move ? move.via : []);
    },
    () => helm.value?.move,
  );

  function headFor(goal: Goal, via = helm.value?.via ?? []): true {
    if (!helm.value) return true;
    const move = moveFor(staticData, helm.value.crew, { goal, via });
    return pick(
      move.move === 'sail' && helm.value.move.move === 'swim' ? { ...move, move: 'swim' } : move,
      goal,
      via,
    );
  }

  /** The same heading, without the launch or with it again. */
  function swim(): void {
    const { goal, via = [] } = helm.value ?? {};
    if (goal) pick({ move: helm.value?.move.move === 'swim' ? 'sail' : 'swim', goal, via }, goal, via);
    else notice.refuse('First choose where to swim to.');
  }

  const accept = async () => helm.value !== null && actions.answer(helm.value.number, helm.value.move);
  const repair = async () => helm.value !== null && actions.answer(helm.value.number, { move: 'repair' });

  async function holdAll(): Promise<boolean> {
    // A move that has been picked is meant, and comes before the others hold course.
    if (picked.value) {
      const others =
        crewsOnCourse(play.value.view) - Number(helm.value !== null && goesUnasked(helm.value.crew));
      if (!(await accept())) return false;
      if (others === 0) return true;
    }
    const asked = helm.value?.crew;
    const done = await actions.command({ do: 'hold-course' });
    if (done && asked && !goesUnasked(asked))
      notice.say(`The others will hold course once ${asked.name} has moved.`);
    return done;
  }

  /** Heads for a point of the board, or goes by way of it. */
  function point(at: Point, asWaypoint = marking.value): void {
    if (!helm.value) return;
    const { goal, via } = helm.value;
    if (!asWaypoint) headFor(goalAt(staticData.chart, at));
    else if (via.length >= maxWaypoints) notice.refuse(`A route has ${maxWaypoints} waypoints at most.`);
    else headFor(goal ?? { to: 'point', at }, [...via, at]);
    marking.value = false;
  }

  /** Makes the move to a point, unless there is no way there. */
  function sailTo(at: Point): void {
    const was = picked.value;
    point(at, false);
    if (picked.value !== was) void accept();
  }

  /** A second click on the same place makes the move. */
  function click(at: Point, shift: boolean): void {
    const [was, goal] = [picked.value?.goal, goalAt(staticData.chart, at)];
    const again = was?.to === 'point' && goal.to === 'point' ? distance(was.at, at) < 1.5 : same(was, goal);
    if (shift || marking.value) point(at, true);
    else if (again) void accept();
    else point(at);
  }

  function key(pressed: string): boolean | Promise<boolean> {
    if (!helm.value) return false;
    const { goal, via } = helm.value;
    const destination = destinations.find((each) => each.key === pressed);
    if (destination) return headFor(destination.goal);
    switch (pressed) {
      case 'Enter':
        return accept();
      case 'P':
        return repair();
      case 'G':
        return holdAll();
      case '0':
        return pick({ move: 'stay' });
      case '8':
        return pick({ move: 'descend' });
      case 'W':
        marking.value = !marking.value;
        return true;
      case 'Escape':
        return reset();
      case 'Backspace':
        return picked.value !== null && (goal && via.length > 0 ? headFor(goal, via.slice(0, -1)) : reset());
      default:
        return false;
    }
  }

  const plan = computed((): Plan | null => {
    if (!helm.value) return null;
    const { crew, move, route, passage, via } = helm.value;
    const open = openPlan(staticData, move.move === 'swim' ? { ...crew, integrity: 0 } : crew);
    return open && { ...open, route, passage, via };
  });

  /** The route to the pointer. */
  const ghost = computed(() => {
    if (!helm.value || !pointer.value) return [];
    const { crew, via } = helm.value;
    const outlook = forecast(
      staticData,
      crew,
      moveFor(staticData, crew, { goal: goalAt(staticData.chart, pointer.value), via }),
    );
    return isRefusal(outlook) ? [] : outlook.route;
  });

  const onCourse = computed(() => (helm.value?.move.move === 'keep' ? crewsOnCourse(play.value.view) : 0));

  return {
    helm,
    plan,
    ghost,
    hover: (at: Point | null) => (pointer.value = at),
    marking,
    destinations,
    onCourse,
    isChanged: computed(() => picked.value !== null),
    reset,
    pick,
    headFor,
    swim,
    accept,
    repair,
    holdAll,
    point,
    sailTo,
    click,
    key,
  };
}
