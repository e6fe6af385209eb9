import type Konva from 'konva';
import { textWidth, unbuffered } from '../../../../renderer/kit/board/shapes';

export const tagSize = 1.55;
export const ink = '#0a0912';
export const gold = '#ffd23f';
/** In feet: the ring about a jammer's star. */
export const jammerRadius = 3;

/** The config of a `VRect` in a team's shape: round for the home side, and square for the visitors. */
export function badge(seat: number, radius: number, config: Konva.RectConfig): Konva.RectConfig {
  const half = seat === 0 ? radius : radius * 0.92;
  const square = { offsetX: half, offsetY: half, width: 2 * half, height: 2 * half };
  return { ...square, ...unbuffered, cornerRadius: seat === 0 ? half : 0, ...config };
}

/** The size of a skater's tag, and how far along it the note begins. */
export function measureTag(name: string, note: string, size: number) {
  const noteAt = size * 0.95 + textWidth(name, size);
  const width = note ? noteAt + textWidth(note, size, '500') + size * 0.45 : noteAt;
  return { width, height: size * 1.35, noteAt };
}
