import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { attributes, squadSize } from '../teams/team';
import { nameIn } from './cells';
import { type Grid, headerAmong, mostColumns, type Row } from './grid';
import { fields, headingKey, isHeadingOf } from './headings';
import { isSectionTitle } from './roles';
import { keyOf, tidied } from './text';

/** Rows under one row of headings. A sheet may have several tables, side by side or one above another. */
export interface Table {
  /** The name of the workbook's sheet that it is on. */
  sheet: string;
  /** What the rows above it call it. */
  title: string | undefined;
  above: Row[];
  header: Row;
  rows: Row[];
  /** If it could equally be read as several teams, their tables. */
  parts?: Table[];
}

const mostRows = 2000;
const mostTables = 200;
/** Fewer rows than a line-up are no team of their own. */
const leastRows = 5;

/** The one name in these cells, if all that are not blank agree on it. */
export function onlyName(cells: string[]): string | undefined {
  const [only, ...more] = new Set(cells.map(tidied).filter(Boolean));
  const name = nameIn(only ?? '');
  return more.length > 0 || isRefusal(name) || !name ? undefined : name;
}

function titleIn({ cells }: Row): string | undefined {
  const title = onlyName(cells.map((cell) => tidied(cell).replace(/^team( name)?(:|$)/i, '')));
  return title && !/^sep=/i.test(title) && !isSectionTitle(title) ? title : undefined;
}

const isKnown = (key: string) => fields.some((field) => isHeadingOf(field, key));

/** Splits tables that stand side by side, where the headings repeat to the right. Each keeps only its own cells. */
function sideBySide(rows: Row[], header: Row): Row[][] {
  const keys = header.cells.slice(0, mostColumns).map(headingKey);
  const first = keys.find(Boolean);
  const starts = keys.flatMap((key, i) => (key === first ? i : []));
  const known = starts.map((start, i) => keys.slice(start, starts[i + 1]).filter(isKnown));
  if (starts.length < 2 || starts.length > 20 || known.some((part) => part.length < 2)) return [rows];
  return starts.map((start, i) =>
    rows.flatMap(({ cells, row }) => {
      const own = cells.slice(0, starts[i + 1] ?? mostColumns).fill('', 0, start);
      return own.some((cell) => cell.trim()) ? { cells: own, row } : [];
    }),
  );
}

/** Headings that come again begin another team if they have a title of their own, or follow a whole squad with another. */
function stacked(sheet: string, rows: Row[], top: number): Table[] {
  const known =
    rows
      .find(({ row }) => row === top)
      ?.cells.slice(0, mostColumns)
      .map(headingKey)
      .filter(isKnown) ?? [];
  const isHeader = ({ cells, row }: Row) => {
    const keys = cells.slice(0, mostColumns).map(headingKey);
    return row === top || (row > top && known.length > 0 && known.every((key) => keys.includes(key)));
  };
  const starts = rows.flatMap((row, i) => (isHeader(row) ? i : []));
  const above = rows.slice(0, starts[0]);
  const titles = above.flatMap((row) => titleIn(row) ?? []);
  const tables: Table[] = [];
  for (const [n, start] of starts.entries()) {
    const [first, ...under] = rows.slice(start, starts[n + 1]);
    if (!first) continue;
    const header = { ...first, cells: first.cells.slice(0, mostColumns) };
    const last = tables.at(-1);
    if (!last) {
      tables.push({ sheet, title: titles[0], above, header, rows: under });
      continue;
    }
    const before = last.rows.at(-1);
    // In a bare list of names, only a gap tells a title from a skater.
    const standsApart = known.length > 1 || (before?.row ?? 0) - (last.rows.at(-2)?.row ?? 0) > 1;
    const title = before && standsApart ? titleIn(before) : undefined;
    if (title) last.rows.pop();
    const isAnother = title
      ? !(tables.length === 1 ? titles : [last.title]).includes(title)
      : Math.min(last.rows.length, under.length) >= squadSize.least;
    const isAlike = last.header.cells.every((cell, i) => keyOf(cell) === keyOf(header.cells[i] ?? ''));
    const table = { sheet, title, above: [], header, rows: under };
    if (isAnother || !isAlike) {
      tables.push(table);
      continue;
    }
    const latest = last.parts?.at(-1);
    const followsGap = before && !title && header.row - before.row > 1;
    if (followsGap && Math.min((latest ?? last).rows.length, under.length) >= leastRows)
      last.parts = [...(last.parts ?? [{ ...last, title: undefined, rows: [...last.rows] }]), table];
    else latest?.rows.push(...under);
    last.rows.push(...under);
  }
  // Over several teams, the first title is of them all, and the nearest is the first team's.
  if (tables[0] && tables.length > 1) tables[0].title = titles.at(-1);
  return tables;
}

/** 2 with attributes, 1 with other known headings. A workbook's other sheets, of fixtures or fees, rank below its teams. */
function rankOf({ header }: Table): number {
  const keys = header.cells.map(headingKey);
  const isRated = attributes.some((attribute) => keys.some((key) => isHeadingOf(attribute, key)));
  return isRated ? 2 : Number(keys.some((key) => isHeadingOf('name', key)));
}

export function tablesIn(grids: Grid[]): Table[] | Refusal {
  const headed = grids.flatMap((grid) => {
    const { header } = headerAmong(grid.rows);
    return header ? { ...grid, header } : [];
  });
  if (headed.length === 0) return refuse('noHeadings');
  const tables = headed.flatMap(({ name, rows, header }) =>
    sideBySide(rows.slice(0, mostRows + 1), header).flatMap((part) => stacked(name, part, header.row)),
  );
  if (tables.length > mostTables) return refuse('sheetTooLong', `${mostTables} rows of headings`);
  const best = Math.max(...tables.map(rankOf));
  const kept = tables.filter((table) => rankOf(table) === best);
  if (headed.some(({ name, rows }) => rows.length > mostRows && kept.some(({ sheet }) => sheet === name)))
    return refuse('sheetTooLong', `${mostRows.toLocaleString('en')} rows`);
  const peopled = kept.filter(({ rows }) => rows.length > 0);
  return peopled.length > 0 ? peopled : kept.slice(0, 1);
}
