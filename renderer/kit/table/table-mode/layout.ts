import { type Calibration, type Edge, edges } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import type { Box } from '../../board/labels';
import type { Point } from '../../board/paint';
import { edgeOnDisplay, type Surface } from '../fitting/surface';

/** Where a board of so many millimetres lies on the surface: at true scale, or else as large as will fit. */
export function boardBox(surface: Surface, board: Size, { trueScale, shift }: Calibration): Box {
  const perMm = trueScale ? surface.perMm : null;
  const scale = perMm ?? Math.min(surface.width / board.width, surface.height / board.height);
  const [width, height] = [board.width * scale, board.height * scale];
  const [across, down] = perMm ? shift : [0.5, 0.5];
  return { x: (surface.width - width) * across, y: (surface.height - height) * down, width, height };
}

/** Players go clockwise round the board, and fill its long sides first. */
const usualEdges: Edge[][] = [
  ['bottom'],
  ['bottom', 'top'],
  ['bottom', 'left', 'top'],
  ['bottom', 'left', 'top', 'right'],
  ['bottom', 'bottom', 'left', 'top', 'right'],
  ['bottom', 'bottom', 'left', 'top', 'top', 'right'],
  ['bottom', 'bottom', 'bottom', 'left', 'top', 'top', 'right'],
  ['bottom', 'bottom', 'bottom', 'left', 'top', 'top', 'top', 'right'],
];

/** The edge of the display that a seat's player is at. */
export const seatOnDisplay = (seat: number, seats: number, calibration: Calibration): Edge =>
  calibration.seats[seat] ??
  edgeOnDisplay((usualEdges[seats - 1] ?? usualEdges.at(-1))?.[seat] ?? 'bottom', calibration);

/** The same, as quarter turns from the bottom of the surface. */
export const turnsToSeat = (seat: number, seats: number, calibration: Calibration): number =>
  edges.findIndex((edge) => edgeOnDisplay(edge, calibration) === seatOnDisplay(seat, seats, calibration));

/** Where a point of the surface is, for someone who is so many quarter turns round the table. */
export function seenFrom(turns: number, { width, height }: Size, [x, y]: Point): Point {
  const seen: Point[] = [
    [x, y],
    [y, width - x],
    [width - x, height - y],
    [height - y, x],
  ];
  return seen[turns] ?? [x, y];
}
