import { type Paper, paperSizes } from '../../../protocol/desktop';
import type { Size } from '../../../protocol/displays';

export type { Size };

/** All lengths here are in millimetres. */
export interface Area extends Size {
  x: number;
  y: number;
}

/** Nothing that matters is nearer than this to a sheet's edge. Office printers leave up to 6.4 blank. */
export const margin = 7;
/** The bands for a sheet's title, and for its ruler and credit. */
export const head = 10;
export const foot = 11;

export function sizeOf(paper: Paper, landscape: boolean): Size {
  const { width, height } = paperSizes[paper];
  return landscape ? { width: height, height: width } : { width, height };
}

/** What is left of a sheet inside its margins and bands, with space all round for cut marks. */
export function usableArea(paper: Paper, landscape: boolean, titled = true): Area {
  const { width, height } = sizeOf(paper, landscape);
  const [x, y] = [margin + 3, margin + 3 + (titled ? head : 0)];
  return { x, y, width: width - 2 * x, height: height - y - x - foot };
}

const letterRegions = ['US', 'CA', 'MX', 'PH', 'PR'];

export function usualPaper(locale: string): Paper {
  const [, ...parts] = locale.split('-');
  return parts.some((part) => letterRegions.includes(part)) ? 'Letter' : 'A4';
}

export const inMillimetres = ({ x, y, width, height }: Area) => ({
  left: `${x}mm`,
  top: `${y}mm`,
  width: `${width}mm`,
  height: `${height}mm`,
});
