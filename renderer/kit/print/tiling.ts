import type { Paper } from '../../../protocol/desktop';
import { type Area, usableArea, type Size, sizeOf } from './paper';

/** A board at true scale. Nothing that play depends on is within `clear` of its edge. */
export interface Board extends Size {
  clear: number;
}

/** The part of a board that one sheet shows. */
export interface Tile extends Area {
  label: string;
  neighbours: Record<'above' | 'below' | 'left' | 'right', string | null>;
}

export interface Tiling {
  landscape: boolean;
  columns: number;
  rows: number;
  tiles: Tile[];
}

/** Each tile repeats so much of the next, to be glued under it. */
export const overlap = 10;
export const mostTiles = 200;
/** The narrowest margin that a printer leaves blank, roughly. */
const unprinted = 4;

const letters = (row: number): string =>
  (row >= 26 ? letters(Math.floor(row / 26) - 1) : '') + String.fromCharCode(65 + (row % 26));

const needed = (length: number, space: number) =>
  Math.max(1, Math.ceil((length - overlap) / (space - overlap) - 1e-9));

function tiled(board: Size, paper: Paper, landscape: boolean): Tiling {
  const space = usableArea(paper, landscape);
  const [columns, rows] = [needed(board.width, space.width), needed(board.height, space.height)];
  const labelOf = (column: number, row: number) => `${letters(row)}${column + 1}`;
  const tiles = Array.from({ length: columns * rows }, (_, i): Tile => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const [x, y] = [column * (space.width - overlap), row * (space.height - overlap)];
    return {
      x,
      y,
      width: Math.min(space.width, board.width - x),
      height: Math.min(space.height, board.height - y),
      label: labelOf(column, row),
      neighbours: {
        above: row > 0 ? labelOf(column, row - 1) : null,
        below: row < rows - 1 ? labelOf(column, row + 1) : null,
        left: column > 0 ? labelOf(column - 1, row) : null,
        right: column < columns - 1 ? labelOf(column + 1, row) : null,
      },
    };
  });
  return { landscape, columns, rows, tiles };
}

/** The paper lies whichever way takes fewer sheets. */
export function tilingOf(board: Size, paper: Paper): Tiling {
  const [upright, sideways] = [tiled(board, paper, false), tiled(board, paper, true)];
  return upright.tiles.length < sideways.tiles.length ? upright : sideways;
}

/** Where a board lies on one sheet, and at what scale. */
export interface Placing {
  landscape: boolean;
  scale: number;
  at: Area;
}

function centred({ width, height }: Size, scale: number, space: Area): Area {
  const size = { width: width * scale, height: height * scale };
  return {
    x: space.x + (space.width - size.width) / 2,
    y: space.y + (space.height - size.height) / 2,
    ...size,
  };
}

/** As large as fits above a band for its key, and never larger than life. */
export function fitted(
  board: Size,
  paper: Paper,
  band: number,
  landscape = board.width >= board.height,
): Placing {
  const whole = usableArea(paper, landscape);
  const space = { ...whole, height: whole.height - band };
  const scale = Math.min(1, space.width / board.width, space.height / board.height);
  return { landscape, scale, at: centred(board, scale, space) };
}

/** A board as large as the paper goes on one sheet, right to its edges, if a printer would lose nothing that matters. */
export function edgeToEdge(board: Board, paper: Paper): Placing | null {
  const landscape = board.width >= board.height;
  const at = centred(board, 1, { x: 0, y: 0, ...sizeOf(paper, landscape) });
  const gap = Math.min(at.x, at.y);
  return gap >= 0 && gap + board.clear >= unprinted ? { landscape, scale: 1, at } : null;
}

/** Cards of one size, edge to edge in the middle of a sheet, so that one cut parts two. */
export function gridOf(card: Size, paper: Paper) {
  function lying(landscape: boolean) {
    const space = usableArea(paper, landscape, false);
    const [columns, rows] = [Math.floor(space.width / card.width), Math.floor(space.height / card.height)];
    const at = centred({ width: columns * card.width, height: rows * card.height }, 1, space);
    return { landscape, columns, rows, at };
  }
  const [upright, sideways] = [lying(false), lying(true)];
  return sideways.columns * sideways.rows > upright.columns * upright.rows ? sideways : upright;
}
