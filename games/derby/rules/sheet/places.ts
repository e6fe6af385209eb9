import type { Refusal } from '../../../../engine/refusal';
import { shortened } from '../../../../engine/words';
import { refuse } from '../refusals';
import { tidied } from './text';

const lettersOf = (index: number): string =>
  (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

const brief = (text: string, most: number) => shortened(tidied(text).slice(0, 200), most);

export const quoted = (text: string): string => `"${brief(text, 40)}"`;

/** "D (Speed)". `column` counts from 0. */
export const columnName = (column: number, heading = ''): string =>
  lettersOf(column) + (tidied(heading) && ` (${brief(heading, 30)})`);

/** `row` and `column` count from 0. The words name them as a spreadsheet does. */
export const cellRefusal = (row: number, column: number, heading: string, cause: string): Refusal =>
  refuse('badCell', row + 1, columnName(column, heading), cause);
