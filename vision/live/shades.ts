import type { Point } from '../geometry';
import type { Picture } from '../picture';

/** Green alone stands for brightness here: red ink and black are both dark in it. NaN beyond the picture. */
export function shadeAt({ width, height, data }: Picture, [x, y]: Point, colour = 1): number {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside ? (data[(Math.floor(y) * width + Math.floor(x)) * 4 + colour] ?? NaN) : NaN;
}

export function percentile(values: number[], share: number): number {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  return sorted[Math.round(share * (sorted.length - 1))] ?? 0;
}

/** A few hundred shades from all over a picture, by which its exposure is compared with another's. */
export function lightOf({ width, height, data }: Picture): number[] {
  const step = Math.ceil((width * height) / 307) * 4;
  return Array.from({ length: Math.floor(data.length / step) }, (_, i) => data[i * step + 1] ?? 0);
}

/** What one light must be multiplied by to match another, since a camera changes its exposure when a white card comes in. */
export function gainBetween(now: number[], then: number[]): number {
  const ratios = now.map((shade, i) => ((then[i] ?? 0) + 4) / (shade + 4));
  // A greater change is something in front of the camera.
  return Math.min(1.5, Math.max(0.67, percentile(ratios, 0.5)));
}

/** Two shades that are further apart than noise or a soft shadow would put them. */
export const differ = (a: number, b: number): boolean => Math.abs(a - b) > 10 + 0.09 * Math.max(a, b);
