import '@fontsource/barlow-condensed/600.css';
import '@fontsource/barlow-condensed/800-italic.css';
import { shallowRef } from 'vue';
import type { Canvas } from '../../../../renderer/kit/board/brush';
import type { Point } from '../../../../renderer/kit/board/paint';

const faces = { plain: '600 40px "Barlow Condensed"', racing: 'italic 800 40px "Barlow Condensed"' };

/** A canvas does not draw its text again when a font arrives. */
export const fontsReady = shallowRef(false);
void Promise.allSettled(Object.values(faces).map((face) => document.fonts.load(face))).then(
  () => (fontsReady.value = true),
);

/** Writes in the rink's own face, centred on a point, and squeezed if it is wider than `room`. */
export function writeSign(
  canvas: Canvas,
  text: string,
  at: Point,
  size: number,
  style: string,
  { face = 'plain', room = 99 }: { face?: keyof typeof faces; room?: number } = {},
): void {
  // Browsers round small font sizes, so it is written large and scaled down.
  canvas.save();
  canvas.translate(...at);
  canvas.scale(size / 40, size / 40);
  canvas.font = `${faces[face]}, Barlow, sans-serif`;
  canvas.textAlign = 'center';
  canvas.fillStyle = style;
  canvas.fillText(text, 0, 14, (room * 40) / size);
  canvas.restore();
}
