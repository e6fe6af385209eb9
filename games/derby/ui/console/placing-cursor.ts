import { skaterAt } from '../../rules/bout';
import { type Cell, lanes, segmentOf } from '../../rules/track';
import { useBoardCursor } from '../../../../renderer/kit/board/board-cursor';
import type { Point } from '../../../../renderer/kit/board/paint';
import { middleOf } from '../board/oval';
import { useOpenBout } from '../model/open-bout';

/** Puts a skater down by keys. Up is a lane out, as it is for a route. */
export function usePlacingCursor(placing: () => number | null, putDown: (at: Point) => unknown): void {
  const { play } = useOpenBout();
  useBoardCursor<Cell>({
    job: () => (play.value.view.jam && placing()?.toString()) ?? null,
    showsAtOnce: true,
    start: () => skaterAt(play.value.view, placing() ?? 0),
    step: ({ distance, lane }, [on, inwards]) => ({
      distance: distance + on,
      lane: Math.max(1, Math.min(lanes, lane - inwards)),
    }),
    show: (cell) => ({
      at: middleOf(cell),
      words: `Segment ${segmentOf(cell.distance)}, lane ${cell.lane}. ← back, → on, ↑ out, ↓ in. Enter puts her here.`,
    }),
    key(key, cell) {
      if (key === 'Enter') putDown(middleOf(cell));
      return key === 'Enter';
    },
  });
}
