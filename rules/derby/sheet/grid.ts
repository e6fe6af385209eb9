import Papa from 'papaparse';
import { type Refusal, refuse } from '../../../engine/refusal';
import { misread, needed, placesOf } from './columns';

export interface Grid {
  rows: string[][];
  header: string[];
  /** Which of the rows holds the headings. */
  top: number;
}

const separators = ['\t', ';', ',', '|'];
const mostTitleRows = 100;
const mostColumns = 500;

function split(text: string, delimiter: string) {
  // People type a space after a separator, which would hide the quotation mark that follows it.
  const spacedCell = new RegExp(`(^|[${delimiter}])[ \u00a0]*("[^"]*(?:""[^"]*)*")`, 'gm');
  const options: Papa.ParseConfig<string[]> = { delimiter, newline: '\n' };
  const parsed = Papa.parse<string[]>(`${text.replace(spacedCell, '$1$2')}\n`, options);
  // Spreadsheets copy a cell such as "Mad" Maxine as it stands.
  const asCopied = delimiter === '\t' && parsed.errors.length > 0;
  const { data: rows, errors } = asCopied
    ? Papa.parse<string[]>(text, { ...options, fastMode: true })
    : parsed;
  const scores = rows
    .slice(0, mostTitleRows)
    .map((row) => needed.filter((field) => placesOf(field, row.slice(0, mostColumns)).length > 0).length);
  const score = Math.max(0, ...scores);
  return { rows, score, top: scores.indexOf(score), broken: errors[0]?.row };
}

/** The separator is whichever makes a row of headings appear. */
export function gridOf(text: string): Grid | Refusal {
  if (!text.trim()) return refuse('That sheet is empty.');
  const { rows, score, top, broken } = separators
    .map((separator) => split(text, separator))
    .reduce((best, each) => (each.score > best.score ? each : best));
  if (score < 2)
    return refuse(
      'That sheet has no row of headings. It needs Name, Soul, Speed, Strategy and Strength, above the skaters.',
    );
  const header = rows[top]?.slice(0, mostColumns) ?? [];
  if (broken === undefined) return { rows, header, top };
  const column = Math.max(0, rows[broken]?.findIndex((cell) => /["\n]/.test(cell)) ?? 0);
  const cause = 'a quotation mark opens this cell, and none closes it. Add one at its end, or take it out.';
  return misread(broken, column, header[column] ?? '', cause);
}
