import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import { isRefusal, assertDefined } from '../../../engine/refusal';
import type { Frame, ReplayInfo } from '../../../protocol/replay';
import type {
  StatusMessage,
  ClockReading,
  HostMessage,
  HostStatus,
  Line,
  OpenGame,
  Pace,
  ResultOf,
  Snapshot,
} from '../../../protocol/messages';
import { type Preferences, usualPreferences } from '../../../protocol/preferences';
import type { Request } from '../../../protocol/requests';
import { applyShowSettings } from '../show/settings';
import { holdingPress } from '../input/presses';
import { socket as opened } from './connection';
import { useNotice } from './notice';
import { reloadOrGiveUp } from './page-failure';
import type { Exactly, Link } from './socket';

export interface Live {
  game: OpenGame;
  snapshot: Snapshot;
  /** The newest part of the log. */
  lines: Line[];
  /** The lines that have just arrived, to animate. None after undo or on opening. */
  fresh: Line[];
  /** Only in a replay: how far it has got. */
  replay?: ReplayInfo & Pick<Frame, 'step' | 'chapter' | 'line'>;
}

const replayed = (info: ReplayInfo, { snapshot, lines, fresh, ...place }: Frame): Live => ({
  game: info.game,
  snapshot,
  lines,
  fresh: lines.slice(lines.length - fresh),
  replay: { ...info, ...place },
});

/** A page keeps at most this many lines of the log, however long the game. */
const linesKept = 300;

const ownBuild = document.querySelector<HTMLScriptElement>('script[type=module]')?.src.split('/').at(-1);

/** What the host has told this page. Game state is replaced whole, and kept out of deep reactivity. */
export const useHost = defineStore('host', () => {
  const notice = useNotice();
  const link = shallowRef<Link>({ is: 'connecting' });
  const status = shallowRef<HostStatus>({ writeFailure: null, backupFailure: null, damage: null });
  const live = shallowRef<Live | null>(null);
  const replay = shallowRef<Live | null>(null);
  /** The game's clock. `at` is when the reading arrived, by `performance.now()`. */
  const clock = shallowRef<(ClockReading & { at: number }) | null>(null);
  const role = ref<string>();
  /** The kinds of game that a user may start. */
  const offered = shallowRef<string[]>([]);
  const preferences = shallowRef(usualPreferences);
  const showsHelp = computed(
    () =>
      preferences.value.help === 'table' ||
      (preferences.value.help === 'console' && role.value === 'console'),
  );
  watch(preferences, applyShowSettings, { immediate: true, flush: 'sync' });
  const pace = ref<Pace>('playing');
  /** The last hint that the Table was to show, and the revision of the game that it was for. */
  const hint = shallowRef<{ why: string; revision: number } | null>(null);
  /** How many games of a trial have been played. */
  const played = ref(0);
  /** Goes up whenever something other than a step of play has been stored, by any window. */
  const writes = ref(0);

  /** The last status message of each type. */
  const latest = shallowReactive<{ [Each in StatusMessage as Each['type']]?: Each }>({});

  function receive(message: HostMessage): void {
    switch (message.type) {
      case 'hello':
        role.value = message.role;
        offered.value = message.offered;
        pace.value = 'playing';
        clock.value = null;
        replay.value = null;
        latest.interlude = latest.recap = latest['member-phones'] = undefined;
        if (message.build !== ownBuild) reloadOrGiveUp('The page is from another version of Turncard.');
        return;
      case 'status':
        status.value = message.status;
        return;
      case 'clock':
        clock.value = message.clock && { ...message.clock, at: performance.now() };
        return;
      case 'preferences':
        preferences.value = message.preferences;
        return;
      case 'pace':
        pace.value = message.pace;
        return;
      case 'hint':
        if (live.value?.snapshot.askings.some(({ number }) => number === message.asking))
          hint.value = { why: message.why, revision: live.value.snapshot.revision };
        return;
      case 'progress':
        played.value = message.played;
        return;
      case 'stored':
        writes.value += 1;
        return;
      case 'closed':
        live.value = null;
        link.value = { is: 'up' };
        return;
      case 'game': {
        hint.value = null;
        // Keeping the same `staticData` object saves repainting the board.
        const staticData =
          live.value?.game.id === message.game.id ? live.value.game.staticData : message.game.staticData;
        live.value = {
          game: { ...message.game, staticData },
          snapshot: message.snapshot,
          lines: message.lines,
          fresh: [],
        };
        link.value = { is: 'up' };
        return;
      }
      case 'step': {
        if (!live.value) return;
        const earlier = live.value.lines.map(
          (line) => message.turnedUp.find(({ number }) => number === line.number) ?? line,
        );
        live.value = {
          game: live.value.game,
          snapshot: message.snapshot,
          lines: [...earlier, ...message.lines].slice(-linesKept),
          fresh: [...message.turnedUp, ...message.lines],
        };
        return;
      }
      case 'replay':
        replay.value = replayed(message.info, { ...message.frame, fresh: 0 });
        return;
      case 'frame':
        if (replay.value?.replay) replay.value = replayed(replay.value.replay, message.frame);
        return;
      case 'replay-over':
        replay.value = null;
        return;
      case 'refusal':
        return notice.refuse(message);
      case 'reply':
        return;
      default:
        Object.assign(latest, { [message.type]: message });
    }
  }

  const socket = assertDefined(opened, 'a connection');
  socket.listen({ message: receive, link: (now) => (link.value = now) });

  let unanswered = 0;
  /** Whether a request is awaiting its reply. If so, an update is most likely the result of that request. */
  const isAsking = () => unanswered > 0;

  /** Sends a request and gives its result. If it is refused, the user is shown why and the result is undefined. */
  async function ask<Type extends Request['type']>(
    request: Exactly<Type>,
  ): Promise<ResultOf<Type> | undefined> {
    unanswered += 1;
    const result = await holdingPress(socket.request<Type>(request));
    unanswered -= 1;
    if (!isRefusal(result)) return result;
    notice.refuse(result);
    return undefined;
  }

  /** Sends a request, and says whether it was carried out. */
  const tell = async (request: Request): Promise<boolean> => (await ask(request)) !== undefined;

  async function loadOlderLines(): Promise<void> {
    const before = live.value;
    const first = before?.lines[0];
    const older = first && (await ask({ type: 'older-log', game: before.game.id, before: first.number }));
    if (older && live.value?.lines[0] === first)
      live.value = { ...live.value, lines: [...older, ...live.value.lines], fresh: [] };
  }

  const prefer = (changes: Partial<Preferences>) => tell({ type: 'prefer', preferences: changes });

  return {
    link,
    status,
    live,
    replay,
    clock,
    role,
    offered,
    preferences,
    showsHelp,
    pace,
    hint,
    played,
    writes,
    latest,
    isAsking,
    ask,
    tell,
    prefer,
    loadOlderLines,
  };
});
