import type { Refusal } from '../../../../../../engine/refusal';
import { distance, type Point } from '../../../../rules/chart/geometry';
import { longestSide } from '../../../../rules/chart/limits';
import type { Backdrop } from '../../../../rules/lagoons/format';
import { refuse } from '../../../../rules/refusals';
import type { Size } from './shapes';

export type Photo = Pick<Backdrop, 'jpeg' | 'width' | 'height'>;

const tidy = (value: number) => Math.round(value * 100) / 100 + 0;

/** As large as shows all of it on the table. */
export function fitPhoto({ jpeg, width, height }: Photo, table: Size): Backdrop {
  const scale = Math.min(table.width / width, table.height / height);
  const size = { width: tidy(width * scale), height: tidy(height * scale) };
  return {
    jpeg,
    x: tidy((table.width - size.width) / 2),
    y: tidy((table.height - size.height) / 2),
    ...size,
  };
}

export const movePhoto = (backdrop: Backdrop, [dx, dy]: Point): Backdrop => ({
  ...backdrop,
  x: tidy(backdrop.x + dx),
  y: tidy(backdrop.y + dy),
});

/** Makes two points of the photo as far apart as they really are. What is in the middle of the table stays there. */
export function scalePhoto(
  backdrop: Backdrop,
  table: Size,
  from: Point,
  to: Point,
  real: number,
): Backdrop | Refusal {
  const factor = real / distance(from, to);
  const [width, height] = [tidy(backdrop.width * factor), tidy(backdrop.height * factor)];
  if (!(Math.min(width, height) >= 10 && Math.max(width, height) <= 5 * longestSide))
    return refuse('badPhotoScale');
  const [x, y] = [table.width / 2, table.height / 2];
  return {
    ...backdrop,
    x: tidy(x + (backdrop.x - x) * factor),
    y: tidy(y + (backdrop.y - y) * factor),
    width,
    height,
  };
}
