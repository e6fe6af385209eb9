import { computed, type ComputedRef, inject, type InjectionKey, provide, shallowRef } from 'vue';
import type { Seat, GameTypes } from '../../../engine/game';
import { assertDefined } from '../../../engine/refusal';
import type { OpenQuestion, Line, OpenGame, Pace, Snapshot } from '../../../protocol/messages';
import { type Answering, useAnswering } from './answering';
import { firstQuestion, type Focus, focusAfter, forPeople, ownQuestion } from './focus';
import { phonesAmong } from '../../../protocol/network';
import type { GameScreens, Seen } from './game-screens';
import { type Live, useHost } from '../connection/host';

/** The open game, as one game's own screens see it. */
export interface InPlay<S extends GameTypes = GameTypes> extends Seen<S>, Snapshot<S> {
  game: OpenGame<S>;
  screens: GameScreens<S>;
  lines: Line<S>[];
  fresh: Line<S>[];
  /** The question to show. A phone has only its own seat's. Other screens have the one most likely to be theirs. */
  asking: OpenQuestion<S> | null;
  replay: Live['replay'];
  /** On the Console: the seats that phones hold. */
  onPhones: Seat[];
}

/** What every view of the open game on one page has in common. */
interface Shared extends Answering {
  /** The key of the question to show. */
  shown: ComputedRef<string | undefined>;
  /** On the Console: turns to this seat's open question. */
  turnTo(seat: Seat): void;
}

const key: InjectionKey<ComputedRef<InPlay>> = Symbol('open game');
const sharedKey: InjectionKey<Shared> = Symbol('shared');

function useShown(live: () => Live): Pick<Shared, 'shown' | 'turnTo'> {
  const host = useHost();
  const wish = shallowRef<{ seat: Seat } | null>(null);
  const focus = computed<Focus & { wish: unknown }>((before) => {
    const { snapshot, fresh } = live();
    const now = focusAfter(before, snapshot, fresh.length > 0);
    const seat = wish.value === before?.wish ? undefined : wish.value?.seat;
    const picked = forPeople(now.askings).find(({ question }) => question.seat === seat);
    return { ...now, ...(picked && { shown: picked, isPicked: true }), wish: wish.value };
  });
  const shown = computed(() => {
    const { snapshot, replay } = live();
    if (host.role === 'seat') return ownQuestion(snapshot)?.question.key;
    return (host.role === 'console' && !replay ? focus.value.shown : firstQuestion(snapshot))?.question.key;
  });
  return { shown, turnTo: (seat) => (wish.value = { seat }) };
}

/** Within another open game, it is a second view of that one, as with shorter names. */
export function provideOpenGame(live: () => Live, screens: GameScreens): ComputedRef<InPlay> {
  const host = useHost();
  const onPhones = computed(() => phonesAmong(host.latest.network?.guests).map(({ seat }) => seat));
  const outer = inject(sharedKey, null);
  const { shown, turnTo } = outer ?? useShown(live);

  const stored = computed(() => live().game.staticData);
  const staticData = computed(() => screens.forDisplay?.(stored.value) ?? stored.value);

  const play = computed((): InPlay => {
    const { game, snapshot, lines, fresh, replay } = live();
    const asking = snapshot.askings.find(({ question }) => question.key === shown.value) ?? null;
    return {
      ...snapshot,
      game,
      staticData: staticData.value,
      screens,
      lines,
      fresh,
      asking,
      replay,
      onPhones: onPhones.value,
    };
  });
  provide(key, play);
  if (!outer) provide(sharedKey, { shown, turnTo, ...useAnswering(play) });
  return play;
}

/** The host is trusted to send the shapes of the game whose screens were chosen by its `kind`. */
export function useOpenGame<S extends GameTypes = GameTypes>(): ComputedRef<InPlay<S>>;
export function useOpenGame(): ComputedRef<InPlay> {
  return assertDefined(inject(key), 'an open game');
}

/** What the Console can do in the open game, and a phone some of. Each says whether it was done. */
export function useActions<Command = unknown>() {
  const host = useHost();
  const play = useOpenGame();
  const { send, turnTo, overtaking } = assertDefined(inject(sharedKey), 'an open game');
  const game = play.value.game.id;
  const setPace = (pace: Pace) => host.tell({ type: 'pace', game, pace });
  return {
    setPace,
    turnTo,
    overtaking,
    togglePause: () => setPace(host.pace === 'paused' ? 'playing' : 'paused'),
    answer: (asking: number, answer: unknown) => send({ type: 'answer', game, asking, answer }),
    deal: (asking: number) => send({ type: 'deal', game, asking }),
    command: (command: Command) => host.tell({ type: 'command', game, command }),
    pause: (paused: boolean) => host.tell({ type: 'pause', game, paused }),
    standIn: (asking: number) => host.tell({ type: 'stand-in', game, asking }),
    undo: () => host.tell({ type: 'undo', game }),
    redo: () => host.tell({ type: 'redo', game }),
  };
}
