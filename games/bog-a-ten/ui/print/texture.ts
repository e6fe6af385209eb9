import type { Terrain } from '../../rules/chart/chart';
import { contains, distanceToOutline, type Outline, type Point } from '../../rules/chart/geometry';
import type { Area } from '../../../../renderer/kit/print/paper';

interface Ground {
  fill: string;
  ink: string;
  /** In line widths (`pen`): the spacing between rows of the pattern and along a row, how far one figure reaches, and its line. */
  rows: number;
  along: number;
  reach: number;
  line: number;
  /** Whether the figures stray from their rows. */
  strewn: boolean;
  figure(pen: number): string;
}

/** Pale, to spare ink, and each with a figure of its own, to be told apart in grey. */
export const grounds: Record<Terrain, Ground> = {
  deep: {
    ...{ fill: '#ffffff', ink: '#86b2c8', rows: 15, along: 26, reach: 4, line: 0.22, strewn: true },
    figure: (pen) => `m${-3 * pen} 0${`q${pen} ${1.3 * pen} ${2 * pen} 0`.repeat(3)}`,
  },
  shallows: {
    ...{ fill: '#e6f5f7', ink: '#4f9fb2', rows: 1.7, along: 4.4, reach: 0.9, line: 0.17, strewn: false },
    figure: (pen) => `m${-1.1 * pen} 0h${2.2 * pen}`,
  },
  beach: {
    ...{ fill: '#fdf5d9', ink: '#9c7a33', rows: 1.7, along: 2, reach: 0, line: 0.36, strewn: true },
    figure: (pen) => `h${0.02 * pen}`,
  },
  island: {
    ...{ fill: '#d5e9c4', ink: '#3f7a3c', rows: 3.3, along: 4.4, reach: 1.5, line: 0.22, strewn: true },
    figure: (pen) =>
      `m${-pen} ${-0.5 * pen}l${pen} ${1.3 * pen}l${pen} ${-1.3 * pen}m${-pen} ${-0.5 * pen}v${1.8 * pen}`,
  },
};

export const pathOf = (outlines: readonly Outline[]): string =>
  outlines.map((outline) => `M${outline.join('L')}Z`).join('');

/** From -0.5 to 0.5, and the same for a place on every sheet that shows it. */
const stray = (a: number, b: number) => (Math.abs(Math.sin(a * 127.1 + b * 311.7) * 43758.5) % 1) - 0.5;

/**
 * A ground's pattern within some outlines, or everywhere, as one path. An SVG pattern would be simpler, but a
 * browser prints that as a bitmap.
 */
export function textureOf(
  terrain: Terrain,
  within: readonly Outline[] | null,
  part: Area,
  pen: number,
): string {
  const { rows, along, reach, strewn, figure } = grounds[terrain];
  const holds = (outline: Outline, at: Point) =>
    contains(outline, at) && (reach === 0 || distanceToOutline(outline, at) > reach * pen);
  const [high, wide, shape] = [rows * pen, along * pen, figure(pen)];
  let path = '';
  for (let row = Math.floor(part.y / high) - 1; (row - 1) * high < part.y + part.height; row++) {
    for (let column = Math.floor(part.x / wide) - 1; (column - 1) * wide < part.x + part.width; column++) {
      const x = (column + (row & 1) / 2 + (strewn ? 0.45 * stray(row, column) : 0)) * wide;
      const y = (row + (strewn ? 0.45 * stray(column, row) : 0)) * high;
      if (!within || within.some((outline) => holds(outline, [x, y])))
        path += `M${x.toFixed(2)} ${y.toFixed(2)}${shape}`;
    }
  }
  return path;
}
