import type { Skater } from '../../rules/state';
import { lanes } from '../../rules/track';
import { type Box, boxAround } from '../../../../renderer/kit/board/labels';
import { innerRadius, middleOf, outerRadius, pointAt } from './oval';

/** Off the track a name hides no mark: outside it for the outer lanes, and otherwise in the infield. */
function offTheTrack({ distance, lane }: Skater, width: number, height: number): Box[] {
  function beside(side: 1 | -1, gap: number, shift: number) {
    const edge = side > 0 ? outerRadius : innerRadius;
    const [[x, y], [outX, outY]] = [pointAt(distance + shift, edge), pointAt(distance + shift, edge + side)];
    const [dx, dy] = [outX - x, outY - y];
    const reach = gap + (Math.abs(dx) * width + Math.abs(dy) * height) / 2;
    const far = gap + Math.abs(shift) * 2 + (side > 0 === lane > lanes / 2 ? 0 : 3.5);
    return { far, box: boxAround([x + dx * reach, y + dy * reach], width, height) };
  }
  const shifts = [0, 0.5, -0.5, 1, -1, 1.6, -1.6, 2.3, -2.3, 3.2, -3.2];
  const row = height * 1.09;
  const places = shifts.flatMap((shift) => [
    beside(1, 0.5, shift),
    beside(1, 0.6 + row, shift),
    ...[0, 1, 2, 3, 4].map((rows) => beside(-1, 0.5 + rows * row, shift)),
  ]);
  return places.sort((a, b) => a.far - b.far).map(({ box }) => box);
}

/** Places on a grid about her, nearest first, for when those off the track are hidden or taken. */
function allAround(skater: Skater, width: number, height: number): Box[] {
  const [x, y] = middleOf(skater);
  const steps = Array.from({ length: 17 }, (_, i) => i - 8);
  const offsets = steps.flatMap((across) => steps.map((down) => ({ dx: across * 3.4, dy: down * 2.2 })));
  return offsets
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))
    .map(({ dx, dy }) => boxAround([x + dx, y + dy], width, height));
}

/** Where a skater's tag could be, best first. One that would cross the edge of the picture is moved in. */
export function placesFor(skater: Skater, width: number, height: number, within: Box): Box[] {
  return [...offTheTrack(skater, width, height), ...allAround(skater, width, height)].map((box) => ({
    ...box,
    x: Math.max(within.x, Math.min(box.x, within.x + within.width - width)),
    y: Math.max(within.y, Math.min(box.y, within.y + within.height - height)),
  }));
}
