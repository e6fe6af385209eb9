import { refAutoReset } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, inject, type InjectionKey, provide, shallowRef, watch } from 'vue';
import { type DirectionStatus, type Overlay, undirected } from '../../../protocol/direction';
import type { Point } from '../board/paint';
import type { Camera, Rectangle } from '../board/viewport';
import { useHost } from '../connection/host';
import { useOpenGame } from '../game/open-game';

/** Milliseconds for which the pointer shows. */
export const pointerTime = 4000;

/** What the umpire has put on the Table, and on the Console the means of pointing and framing. */
export const useDirection = defineStore('direction', () => {
  const host = useHost();
  const now = computed(() => host.latest.direction ?? undirected);

  /** What hides the game on the Table. */
  const overlay = computed(() => now.value.overlay);
  const overlayLabel = computed(() => {
    if (overlay.value?.is === 'rule') return `Rule ${overlay.value.rule}`;
    return overlay.value && (overlay.value.is === 'blank' ? 'Blank' : 'Standings');
  });
  const show = (next: Overlay | null) => host.tell({ type: 'overlay', overlay: next });
  const turnPage = (by: -1 | 1) => host.tell({ type: 'turn-page', by });

  // A replay is for everyone to watch, so it takes the overlay down.
  watch(
    () => host.replay !== null,
    (replaying) => replaying && host.role === 'console' && overlay.value && show(null),
  );

  const pointer = refAutoReset<(DirectionStatus & { type: 'pointer'; id: number }) | null>(null, pointerTime);
  let pointings = 0;
  watch(
    () => host.latest.pointer,
    (latest) => latest && (pointer.value = { ...latest, id: ++pointings }),
  );

  /** What the mouse does on the Console's board, in place of playing. */
  const tool = shallowRef<'point' | 'frame' | null>(null);
  /** The size, zoom and position of the Console's board. Null if it has none, as in a game with no map. */
  const board = shallowRef<{ camera: Camera; zoomed: boolean } | null>(null);

  /** On the Console: why no Table would show a frame, if none would. */
  const unframable = computed(() => {
    const tables = host.latest.displays?.displays.filter(({ hasTable }) => hasTable) ?? [];
    if (tables.length === 0) return 'No Table is open, so there is nothing to frame.';
    return tables.some(({ calibration }) => calibration.mode === 'wall')
      ? null
      : 'On a table the board never moves, so that the models keep their places. Point at it instead.';
  });
  /** On the Console: the frame that a Table is showing. */
  const shownFrame = computed(() => (unframable.value ? null : now.value.frame));

  function frameBoard(frame: Rectangle | null): void {
    tool.value = null;
    if (host.live) void host.tell({ type: 'frame-board', game: host.live.game.id, frame });
  }

  return {
    now,
    overlay,
    overlayLabel,
    show,
    turnPage,
    pointer,
    tool,
    board,
    unframable,
    shownFrame,
    frameBoard,
  };
});

const fixedCamera: InjectionKey<() => boolean> = Symbol('fixed camera');

/** Boards within this component ignore the umpire's frames while `isFixed`. They still show the pointer. */
export const provideFixedCamera = (isFixed: () => boolean = () => true): void =>
  provide(fixedCamera, isFixed);

const holds = (frame: Rectangle, [x, y]: Point) =>
  x >= frame.x && x <= frame.x + frame.width && y >= frame.y && y <= frame.y + frame.height;

/** What the umpire's direction means for the open game's board on this screen. A replay ignores it. */
export function useDirectedBoard() {
  const host = useHost();
  const play = useOpenGame();
  const direction = useDirection();
  const isFixed = inject(fixedCamera, () => false);
  const directs = computed(() => host.role === 'console' && !play.value.replay);

  const pointer = computed(() =>
    !play.value.replay && direction.pointer?.game === play.value.game.id ? direction.pointer : null,
  );

  /** The part of the board that the Table shows. While the umpire points outside it, the whole board is shown. */
  const framed = computed(() => {
    const { frame } = direction.now;
    if (!frame || host.role !== 'table' || play.value.replay || isFixed()) return null;
    return !pointer.value || holds(frame, pointer.value.at) ? frame : null;
  });

  const pointAt = (at: Point) => void host.tell({ type: 'point', game: play.value.game.id, at });

  /** Whether a click was the umpire pointing, and so no part of the game. */
  function points(at: Point, { altKey }: PointerEvent): boolean {
    if (!directs.value || !(altKey || direction.tool)) return false;
    pointAt(at);
    return true;
  }

  return { directs, pointer, framed, pointAt, points };
}
