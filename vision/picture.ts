import { type Box, length, placeIn } from './geometry';

/** Red, green, blue and alpha, a byte each, as a canvas gives them. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export type Size = readonly [width: number, height: number];

function halved({ width, height, data }: Picture): Picture {
  const [across, down] = [Math.max(1, width >> 1), Math.max(1, height >> 1)];
  const half = new Uint8Array(across * down * 4);
  const row = width * 4;
  for (let y = 0; y < down; y++)
    for (let x = 0; x < across; x++)
      for (let colour = 0; colour < 3; colour++) {
        const at = y * 2 * row + x * 8 + colour;
        const sum = (data[at] ?? 0) + (data[at + 4] ?? 0) + (data[at + row] ?? 0) + (data[at + row + 4] ?? 0);
        half[(y * across + x) * 4 + colour] = (sum + 2) >> 2;
      }
  return { width: across, height: down, data: half };
}

/** A picture and its halvings, so that a part can be cut out at any size without aliasing. */
export class Pyramid {
  private readonly levels: Picture[] = [];

  constructor(readonly picture: Picture) {}

  private level(halvings: number): Picture {
    return halvings === 0 ? this.picture : (this.levels[halvings] ??= halved(this.level(halvings - 1)));
  }

  /** The box as planes of red, green and blue from 0 to 1. Beyond the picture, its edge is repeated. */
  cut(box: Box, [columns, rows]: Size): Float32Array {
    const step = Math.min(length(box.right) / columns, length(box.down) / rows);
    const halvings = Math.max(0, Math.floor(Math.log2(step * 1.25)));
    const { width, height, data } = this.level(halvings);
    const shrink = 2 ** -halvings;
    const [stepX, stepY] = [(box.right[0] / columns) * shrink, (box.right[1] / columns) * shrink];
    const area = columns * rows;
    const planes = new Float32Array(area * 3);
    for (let row = 0; row < rows; row++) {
      const [startX, startY] = placeIn(box, 0.5 / columns - 0.5, (row + 0.5) / rows - 0.5);
      for (let column = 0; column < columns; column++) {
        const x = Math.min(Math.max(startX * shrink - 0.5 + column * stepX, 0), width - 1);
        const y = Math.min(Math.max(startY * shrink - 0.5 + column * stepY, 0), height - 1);
        const [left, top] = [x | 0, y | 0];
        const beside = left < width - 1 ? 4 : 0;
        const below = top < height - 1 ? width * 4 : 0;
        for (let colour = 0; colour < 3; colour++) {
          const at = (top * width + left) * 4 + colour;
          const [a, c] = [data[at] ?? 0, data[at + below] ?? 0];
          const upper = a + ((data[at + beside] ?? 0) - a) * (x - left);
          const lower = c + ((data[at + below + beside] ?? 0) - c) * (x - left);
          planes[colour * area + row * columns + column] = (upper + (lower - upper) * (y - top)) / 255;
        }
      }
    }
    return planes;
  }
}
