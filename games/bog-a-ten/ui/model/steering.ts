import { computed, shallowRef } from 'vue';
import { same } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import type { BogATen } from '../../rules';
import { distance, lengthOf, type Point } from '../../rules/chart/geometry';
import { type Goal, maxWaypoints } from '../../rules/turn/course';
import { goesUnasked, isCrossing } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import { isInland } from '../../rules/crew';
import { canSteam, hurries } from '../../rules/gambles/hurry';
import { wrecksOn } from '../../rules/night/spoils';
import { type Charted, crewAt } from '../../rules/play';
import { isLastDash } from '../../rules/proposals/gambles';
import { useHintOnBoard } from '../../../../renderer/kit/game/advice';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { useAnswer, useSelection } from '../../../../renderer/kit/choices/own-choice';
import type { Action } from '../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { destinationsOf, goalAt, goalOf, moveFor, planOf } from './destinations';
import { forecast } from './forecast';
import { retreatPlan } from './gamble-choices';
import { hurried, running, steaming, unhurried } from './haste';
import { useHolding } from './holding';
import { useMoveInHand } from './move-selection';
import { lagoonKeys } from './shortcuts';

export type Steering = ReturnType<typeof useSteering>;

interface Selected {
  /** Null while the move is still the proposal. */
  picked: { move: Move; goal: Goal | null; via: Point[] } | null;
  /** Whether a plain click adds a waypoint, for those with no Shift key. */
  marking: boolean;
  /** Full steam or a run, for any move that allows it. Null until the switch is touched. */
  hurry: boolean | null;
}

/** The move being chosen. It starts as the proposal, and nothing is sent until it is accepted. */
export function useSteering(staticData: Charted) {
  const play = useOpenGame<BogATen>();
  const holding = useHolding();
  const notice = useNotice();
  const destinations = destinationsOf(staticData.chart);
  const answer = useAnswer();
  const pointer = shallowRef<Point | null>(null);
  const inHand = useMoveInHand();
  const [selected, reset] = useSelection<Selected>({ picked: null, marking: false, hurry: null }, inHand);

  /** The move that Enter would make now, and its forecast. Null unless a person is being asked for a move. */
  const current = computed(() => {
    const { asking, view } = play.value;
    if (!asking?.forPerson || asking.question.for !== 'move') return null;
    const { seat, proposal } = asking.question;
    const crew = crewAt(view, seat);
    const {
      move: offered,
      goal,
      via,
    } = selected.picked ?? { move: proposal, goal: goalOf(crew, proposal), via: [] };
    const quick = hurried(staticData, crew, offered);
    const move = ((selected.hurry ?? hurries(offered)) && quick) || unhurried(offered);
    const outlook = forecast(staticData, crew, move);
    if (isRefusal(outlook)) return null;
    const loot = wrecksOn(staticData, view, seat, outlook.passage?.path ?? []).map(
      ({ name }) => ` Loots the ${name}.`,
    );
    const detail = outlook.detail + loot.join('');
    return { seat, crew, move, canHurry: quick !== null, goal, via, ...outlook, detail };
  });

  function pick(move: Move, goal: Goal | null = null, via: Point[] = []): void {
    const outlook = current.value && forecast(staticData, current.value.crew, move);
    if (isRefusal(outlook)) notice.refuse(outlook.refused);
    else {
      // Full steam is no wish to run, nor the other way round.
      if ((move.move === 'climb') !== (current.value?.move.move === 'climb')) selected.hurry = null;
      selected.picked = { move, goal, via };
      notice.moveOn();
    }
  }

  useHintOnBoard(
    (move: Move) => {
      // Asking for a hint must not leave Enter ready to spend a joker, or to give up the crew.
      if (!current.value || move.move === 'repair' || move.move === 'give-up') return;
      pick(unhurried(move), goalOf(current.value.crew, move), 'via' in move ? move.via : []);
      selected.hurry = hurries(move);
    },
    () => current.value?.move,
  );

  function headFor(goal: Goal, via = current.value?.via ?? []): void {
    if (!current.value) return;
    const move = moveFor(staticData, current.value.crew, { goal, via });
    const swims = move.move === 'sail' && current.value.move.move === 'swim';
    pick(swims ? { ...move, move: 'swim' } : move, goal, via);
  }

  /** The same heading, without the launch or with it again. */
  function swim(): void {
    const { goal, via = [] } = current.value ?? {};
    if (goal) pick({ move: current.value?.move.move === 'swim' ? 'sail' : 'swim', goal, via }, goal, via);
    else notice.refuse('First choose where to swim to.');
  }

  const accept = async () => current.value !== null && answer(current.value.move);

  /** A move that has been picked for this crew is made first. */
  async function holdAll(): Promise<boolean> {
    const asked = current.value?.crew;
    const isPicked = selected.picked !== null || (current.value !== null && hurries(current.value.move));
    const done = await holding.holdCourses(isPicked ? accept : null);
    if (done && asked && !isPicked && !goesUnasked(staticData, asked))
      notice.say(`The others hold course. ${asked.name} has still to choose.`);
    return done;
  }

  /** The switch for full steam or a run. It keeps its place while the move that is shown cannot be hurried. */
  const haste = computed(() => {
    if (!current.value) return null;
    const { crew, move, canHurry, route } = current.value;
    const isOnFoot = canHurry ? move.move === 'climb' || isCrossing(crew) : !canSteam(staticData, crew);
    if (isOnFoot && !canHurry) return null;
    const words = isOnFoot ? running(staticData, crew) : steaming(staticData, crew, lengthOf(route));
    return {
      ...lagoonKeys.hurry,
      ...words,
      ...(!canHurry && { gain: 'Only when you sail.', price: '', odds: '', disabled: true }),
      ...(canHurry &&
        isLastDash(staticData, crew, move) && { price: 'No risk: you are out before the card.', odds: '' }),
      on: hurries(move),
      run: () => void (selected.hurry = !hurries(move)),
    };
  });

  /** Heads for a point of the board, or goes by way of it. */
  function point(at: Point, asWaypoint = selected.marking): void {
    if (!current.value) return;
    const { goal, via } = current.value;
    if (!asWaypoint) headFor(goalAt(staticData.chart, at));
    else if (via.length >= maxWaypoints) notice.refuse(`A route has ${maxWaypoints} waypoints at most.`);
    else headFor(goal ?? { to: 'point', at }, [...via, at]);
    selected.marking = false;
  }

  /** Makes the move to a point, unless there is no way there. */
  function sailTo(at: Point): void {
    const was = selected.picked;
    point(at, false);
    if (selected.picked !== was) void accept();
  }

  /** A second click on the same place makes the move. */
  function click(at: Point, shift: boolean): void {
    const [was, goal] = [selected.picked?.goal, goalAt(staticData.chart, at)];
    const again = was?.to === 'point' && goal.to === 'point' ? distance(was.at, at) < 1.5 : same(was, goal);
    if (shift || selected.marking) point(at, true);
    else if (again) void accept();
    else point(at);
  }

  /** All that can be done about the move. A place or a way is only shown until `go` makes the move. */
  const controls = computed(() => {
    if (!current.value) return null;
    const { seat, crew, move, goal, via, action, detail } = current.value;
    const picking = (to: Move) => ({ on: same(move, to), run: () => pick(to) });
    const stay = { ...lagoonKeys.stay, ...picking({ move: 'stay' }) };
    const beach = { ...lagoonKeys.beach, ...picking({ move: 'descend' }) };
    const waypoint = {
      ...lagoonKeys.waypoint,
      on: selected.marking,
      run: () => void (selected.marking = !selected.marking),
    };
    const places = destinations.map(({ key, name, goal: to }) => ({
      label: name,
      keys: [key],
      on: same(to, goal),
      isIsland: to.to === 'island' && to.island !== 'temple',
      run: () => headFor(to),
    }));
    const go = { ...shortcuts.accept, label: action, run: accept };
    const repair = { ...lagoonKeys.repair, run: () => answer({ move: 'repair' }) };
    const allHold = { ...lagoonKeys.holdAll, run: holdAll };
    const dropWaypoint = {
      ...lagoonKeys.dropWaypoint,
      disabled: selected.picked === null && selected.hurry === null,
      run: () => (goal && via.length > 0 ? headFor(goal, via.slice(0, -1)) : reset()),
    };
    const cancel = { ...shortcuts.cancel, run: reset };
    const crossing = isCrossing(crew);
    const canSwim = staticData.options.swimming && crew.integrity > 0 && !isInland(crew);
    const onTheSpot: Action[] = crossing
      ? [{ label: 'Next stone', on: move.move === 'keep', run: () => (selected.picked = null) }]
      : [crew.place.on !== 'stones' && stay, isInland(crew) && beach].filter((each) => each !== false);
    const ways: Action[] = [
      !crossing && waypoint,
      canSwim && { label: 'Swim', on: move.move === 'swim', run: swim },
      { label: 'Give up', ...picking({ move: 'give-up' }) },
    ].filter((each) => each !== false);
    return {
      crew,
      detail,
      go,
      repair,
      haste: haste.value,
      crossing,
      seat,
      onTheSpot,
      ways,
      places: crossing ? [] : places,
      allHold: move.move === 'keep' && holding.onCourse.value.length > 1 ? allHold : null,
      // A key works even where its button is not shown, so that the rules can say why the move is not allowed.
      actions: [
        ...places,
        go,
        repair,
        allHold,
        stay,
        beach,
        waypoint,
        dropWaypoint,
        cancel,
        haste.value ?? [],
      ].flat(),
    };
  });

  /** The move being chosen, or else where the crew that is asked would flee to. */
  const plan = computed(() => {
    const [now, { asking, view }] = [current.value, play.value];
    if (now) return planOf(staticData, now.crew, now.move, now, now.via);
    const question = asking?.forPerson ? asking.question : null;
    return question?.for === 'react' ? retreatPlan(staticData, crewAt(view, question.seat)) : null;
  });

  /** The route to the pointer, which the board draws faintly. */
  const ghost = computed(() => {
    if (!current.value || !pointer.value) return [];
    const { crew, via } = current.value;
    const outlook = forecast(
      staticData,
      crew,
      moveFor(staticData, crew, { goal: goalAt(staticData.chart, pointer.value), via }),
    );
    return isRefusal(outlook) ? [] : outlook.route;
  });

  const hover = (at: Point | null) => (pointer.value = at);

  return {
    current,
    inHand,
    controls,
    selected,
    plan,
    ghost,
    destinations,
    hover,
    reset,
    point,
    sailTo,
    click,
  };
}
