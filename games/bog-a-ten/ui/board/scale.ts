/** Pieces and lettering are sized for a table of 305 by 183. On another lagoon this keeps them as large on the screen. */
export const scaleOf = ({ width, height }: { width: number; height: number }): number =>
  Math.max(width / 305, height / 183);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
