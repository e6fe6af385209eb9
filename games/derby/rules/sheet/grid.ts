import Papa from 'papaparse';
import { refuseSize } from '../../../../engine/format';
import type { Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { attributes } from '../teams/team';
import { isFigure } from './cells';
import { fields, headingKey, isAboutName, isHeadingOf } from './headings';
import { cellRefusal } from './places';
import { textLimit } from './text';

/** A row that has something in it. `row` counts from 0, and counts the blank ones too. */
export interface Row {
  cells: string[];
  row: number;
}

/** One sheet of a workbook, or the whole of a text. */
export interface Grid {
  name: string;
  rows: Row[];
}

const separators = ['\t', ';', ',', '|'];
const mostTitleRows = 100;
export const mostColumns = 500;

export const filledRows = (rows: string[][]): Row[] =>
  rows.flatMap((cells, row) => (cells.some((cell) => cell.trim()) ? { cells, row } : []));

/** How like a row of headings it is. Headings in words that are not known here score least, and skaters nothing. */
function scoreOf({ cells }: Row): number {
  const filled = cells.slice(0, mostColumns).filter((cell) => cell.trim());
  const keys = filled.map(headingKey);
  const known = fields.filter((field) => keys.some((key) => isHeadingOf(field, key)));
  const rated = attributes.filter((attribute) => known.includes(attribute)).length;
  if (rated < 2 && filled.some(isFigure)) return 0;
  // "Skater" is a role as well as a heading.
  const names = filled.some((cell, i) => isAboutName(cell) && (keys[i] !== 'skater' || filled.length === 1));
  if (names || known.length > 1) return 1 + known.length + 2 * rated;
  return filled.length > attributes.length ? 1 : 0;
}

export function headerAmong(rows: Row[]): { header: Row | undefined; score: number } {
  const scores = rows.slice(0, mostTitleRows).map(scoreOf);
  const score = Math.max(0, ...scores);
  return { header: score > 0 ? rows[scores.indexOf(score)] : undefined, score };
}

function split(text: string, delimiter: string) {
  // People type a space after a separator, which would hide the quotation mark that follows it.
  const spacedCell = new RegExp(`(^|[${delimiter}])[ \u00a0]*("[^"]*(?:""[^"]*)*")`, 'gm');
  const options: Papa.ParseConfig<string[]> = { delimiter, newline: '\n' };
  const parsed = Papa.parse<string[]>(`${text.replace(spacedCell, '$1$2')}\n`, options);
  // Spreadsheets copy a cell such as "Mad" Maxine as it stands.
  const asCopied = delimiter === '\t' && parsed.errors.length > 0;
  const { data, errors } = asCopied ? Papa.parse<string[]>(text, { ...options, fastMode: true }) : parsed;
  const rows = filledRows(data);
  return { rows, ...headerAmong(rows), broken: errors[0]?.row };
}

/** What comes along when a sheet is copied from a chat or a terminal. Both leave the rows their numbers. */
const codeFence = /^ *(`{3,}|~{3,})[\w-]* *$/gm;
const colourCode = /(?!\s)\p{Cc}\[[\d;]*m/gu;

/** The separator is whichever makes a row of headings appear. */
export function gridOf(sheet: string): Grid | Refusal {
  if (new TextEncoder().encode(sheet).length > textLimit.mostBytes) return refuseSize(textLimit);
  const text = sheet.replace(/\r\n?/g, '\n').replace(codeFence, '').replace(colourCode, '');
  if (!text.trim()) return refuse('emptySheet');
  const { rows, header, broken } = separators
    .map((separator) => split(text, separator))
    .reduce((best, each) => (each.score > best.score ? each : best));
  if (broken === undefined || !header) return { name: '', rows };
  const cells = rows.find(({ row }) => row === broken)?.cells ?? [];
  const column = Math.max(
    0,
    cells.findIndex((cell) => /["\n]/.test(cell)),
  );
  const cause = 'a quotation mark opens this cell, and none closes it. Add one at its end, or take it out.';
  return cellRefusal(broken, column, header.cells[column] ?? '', cause);
}
