import { type Corners, isConvex } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import type { Point } from '../../../kit/board/paint';

export const cornerNames = ['top left', 'top right', 'bottom right', 'bottom left'];

/** A corner stops at the display's edge, and will not go where it would fold the picture. */
export function withCornerAt(corners: Corners, corner: number, [x, y]: Point): Corners {
  const within = (share: number) => Math.min(1, Math.max(0, share));
  const moved: Corners = [...corners];
  moved[corner] = [within(x), within(y)];
  return isConvex(moved) ? moved : corners;
}

/** By one of the display's pixels, or by ten. */
export function nudged(
  corners: Corners,
  corner: number,
  [dx, dy]: Point,
  pixels: Size,
  far: boolean,
): Corners {
  const [x, y] = corners[corner] ?? [0, 0];
  const step = far ? 10 : 1;
  return withCornerAt(corners, corner, [x + (dx * step) / pixels.width, y + (dy * step) / pixels.height]);
}
