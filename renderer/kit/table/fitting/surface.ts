import { type Calibration, type Edge, edges } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import type { Point } from '../../board/paint';

/** The rectangle that the Table is laid out on, before it is turned and bent to fit its display. */
export interface Surface extends Size {
  /** Its own pixels to a real millimetre, once that is known. */
  perMm: number | null;
  transform: string;
}

type Facing = Pick<Calibration, 'turns' | 'mirrored'>;

/** The display's corner that each of the surface's lands on. Both go clockwise from the top left. */
export const cornerOnDisplay = (corner: number, { turns, mirrored }: Facing): number =>
  ((mirrored ? 5 - corner : corner) + turns) % 4;

export function edgeOnDisplay(edge: Edge, { turns, mirrored }: Facing): Edge {
  const index = edges.indexOf(edge);
  return edges[((mirrored ? 4 - index : index) + turns) % 4] ?? edge;
}

/** The real size of the picture in millimetres, along the display's own sides. */
export const pictureSize = (pixels: Size, [across, down]: Point): Size => ({
  width: pixels.width / across,
  height: pixels.height / down,
});

export const turned = ({ width, height }: Size, turns: number): Size =>
  turns % 2 ? { width: height, height: width } : { width, height };

/** The homography that takes a rectangle's corners to four points, by Heckbert's solution for the unit square. */
function homography({ width, height }: Size, cornerAt: (corner: number) => Point): string {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = [cornerAt(0), cornerAt(1), cornerAt(2), cornerAt(3)];
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  const columns = [
    [x1 - x0 + g * x1, y1 - y0 + g * y1, 0, g].map((term) => term / width),
    [x3 - x0 + h * x3, y3 - y0 + h * y3, 0, h].map((term) => term / height),
    [0, 0, 1, 0],
    [x0, y0, 0, 1],
  ];
  return `matrix3d(${columns.join()})`;
}

/** `page` is in CSS pixels, and `pixels` is the same picture in the display's own. */
export function surfaceOf(page: Size, pixels: Size, calibration: Calibration): Surface {
  const { mode, corners, scale } = calibration;
  const facing = mode === 'table' ? calibration : { turns: 0, mirrored: false };
  const real = mode === 'table' && scale ? pictureSize(pixels, scale.pitch) : null;
  // It takes the real picture's proportions, so that a circle on it is a circle on the table.
  const perMm = real && Math.max(page.width / real.width, page.height / real.height);
  const size = turned(
    real && perMm ? { width: real.width * perMm, height: real.height * perMm } : page,
    facing.turns,
  );
  const transform = homography(size, (corner) => {
    const [x, y] = corners[cornerOnDisplay(corner, facing)] ?? [0, 0];
    return [x * page.width, y * page.height];
  });
  return { ...size, perMm, transform };
}

/** Until it has been matched, a picture is taken to be as wide as a large TV's. */
export const guessedPitch = (pixels: Size): Point => [pixels.width / 1200, pixels.width / 1200];
