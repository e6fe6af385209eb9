import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { listed } from '../../../../engine/words';
import { refuse } from '../refusals';
import { isBlank, isFigure, numberIn } from './cells';
import { type Field, fields, headingKey, headings, isLegalName, needed, privatePlaces } from './headings';
import { columnName, cellRefusal } from './places';
import type { Table } from './tables';

/** The columns that hold each field. Only abilities may have several: for any other field, several columns are ambiguous. */
export type Columns = Map<Field, number[]>;

/** The column that someone has said holds a field, by its name in `offeredColumns`. Empty for none. */
export type ChosenColumns = Partial<Record<Field, string>>;

const keysOf = ({ header }: Table) => header.cells.map(headingKey);

/** The columns that may be chosen, each under its name. */
export function offeredColumns(table: Table): Map<string, number> {
  const withheld = privatePlaces(keysOf(table));
  const isUsed = (i: number) => [table.header, ...table.rows].some(({ cells }) => cells[i]?.trim());
  return new Map(
    table.header.cells.flatMap((heading, i): [string, number][] =>
      isUsed(i) && !withheld.includes(i) ? [[columnName(i, heading), i]] : [],
    ),
  );
}

/** "Skater" may head her number or her name, and "Number" a telephone's. What is under it tells. */
function placesOf(field: Field, table: Table, keys: string[]): number[] {
  const holdsOnly = (i: number, fits: (cell: string) => boolean) => {
    const filled = table.rows.map(({ cells }) => cells[i] ?? '').filter((cell) => !isBlank(cell));
    return filled.length > 0 && filled.every(fits);
  };
  const meanings = keys.map((key, i) => {
    if (field !== 'name' && field !== 'number') return key;
    if (/^(skater|player)$/.test(key) && holdsOnly(i, isFigure)) return 'skaternumber';
    return field === 'number' && holdsOnly(i, (cell) => isRefusal(numberIn(cell))) ? '' : key;
  });
  const where = (words: RegExp) => meanings.flatMap((key, i) => (words.test(key) ? i : []));
  const best = headings[field].words.map(where).find((places) => places.length > 0) ?? [];
  return field === 'abilities' ? [...best, ...where(/^abilit(y|ies)(number)?\d$/)] : best;
}

export function columnsOf(table: Table, chosen: ChosenColumns): Columns {
  const [keys, offered] = [keysOf(table), offeredColumns(table)];
  const said = (field: Field) => {
    const place = offered.get(chosen[field] ?? '');
    return chosen[field] === '' ? [] : place === undefined ? null : [place];
  };
  const taken = fields.flatMap((field) => said(field) ?? []);
  return new Map(
    fields.map((field) => [
      field,
      said(field) ?? placesOf(field, table, keys).filter((place) => !taken.includes(place)),
    ]),
  );
}

export const missingFrom = (columns: Columns): Field[] =>
  needed.filter((field) => !columns.get(field)?.length);

export const inDoubt = (columns: Columns): Field[] =>
  fields.filter((field) => field !== 'abilities' && (columns.get(field) ?? []).length > 1);

/** `spared` are the needed fields that this reading can do without. */
export function refuseColumns(table: Table, columns: Columns, spared: readonly Field[]): Refusal | null {
  const { row, cells } = table.header;
  const missing = missingFrom(columns).filter((field) => !spared.includes(field));
  if (missing.length > 0) {
    const hasLegalName = missing.includes('name') && keysOf(table).some(isLegalName);
    const lacked = listed(missing.map((field) => headings[field].heading));
    return refuse('lacksColumns', row + 1, lacked, hasLegalName);
  }
  const [doubted] = inDoubt(columns);
  if (!doubted) return null;
  const [first = 0, second = 0] = columns.get(doubted) ?? [];
  const cause = `column ${columnName(first)} is also ${headings[doubted].heading}. Only one of them can be.`;
  return cellRefusal(row, second, cells[second] ?? '', cause);
}
