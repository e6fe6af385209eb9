import { type Refusal, refuse } from '../../../engine/refusal';
import { listed, shortened } from '../../../engine/words';
import { attributes } from '../team';
import { keyOf, tidied } from './text';

/** In the order that they are written. The other words are looked for only if the heading itself is missing. */
export const headings = {
  name: { heading: 'Name', others: /^(skater|derby|player)s?(name)?$|^names$/ },
  role: { heading: 'Role', others: /^(roles|positions?)$/ },
  soul: { heading: 'Soul', others: null },
  speed: { heading: 'Speed', others: /^spd$/ },
  strategy: { heading: 'Strategy', others: /^(stgy|strat)$/ },
  strength: { heading: 'Strength', others: /^str$/ },
  abilities: { heading: 'Abilities', others: /^(special)?abilit(y|ies)$/ },
  team: { heading: 'Team', others: /^teamname$/ },
  short: { heading: 'Team short name', others: null },
  colour: { heading: 'Team colour', others: /^teamcolor$/ },
};
export type Field = keyof typeof headings;

export const needed: Field[] = ['name', ...attributes];
export const ofMember: Field[] = [...needed, 'role', 'abilities'];
export const fields: Field[] = ['name', 'role', ...attributes, 'abilities', 'team', 'short', 'colour'];

/** A refusal about one cell. Its row and column count from 1. */
export interface Misreading extends Refusal {
  row: number;
  column: number;
}

const lettersOf = (index: number): string =>
  (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

export const quoted = (text: string): string => `"${shortened(tidied(text).slice(0, 200), 40)}"`;

/** `row` and `column` count from 0. The words name them as a spreadsheet does. */
export function misread(row: number, column: number, heading: string, cause: string): Misreading {
  const title = tidied(heading) && ` (${shortened(tidied(heading).slice(0, 200), 30)})`;
  return {
    ...refuse(`Row ${row + 1}, column ${lettersOf(column)}${title}: ${cause}`),
    row: row + 1,
    column: column + 1,
  };
}

/** Where a row of headings has a field. A remark in brackets, as in "Speed (5–11)", is no part of a heading. */
export function placesOf(field: Field, row: string[]): number[] {
  const { heading, others } = headings[field];
  const keys = row.map((cell) => keyOf(cell.slice(0, 100).replace(/\(.*\)/, '')));
  const where = (fits: (key: string) => boolean) => keys.flatMap((key, i) => (fits(key) ? i : []));
  const exact = where((key) => key === keyOf(heading));
  return exact.length > 0 ? exact : where((key) => others?.test(key) ?? false);
}

/** The columns that hold each field. Only abilities can have several. */
export type Columns = Map<Field, number[]>;

export function columnsOf(header: string[], row: number): Columns | Refusal {
  const columns: Columns = new Map(fields.map((field) => [field, placesOf(field, header)]));
  const missing = needed
    .filter((field) => !columns.get(field)?.length)
    .map((field) => headings[field].heading);
  if (missing.length > 0)
    return refuse(`Row ${row + 1} has the headings, but lacks a column for ${listed(missing)}.`);
  for (const field of ofMember) {
    const [first = 0, second] = columns.get(field) ?? [];
    if (second === undefined) continue;
    const cause = `column ${lettersOf(first)} is also ${headings[field].heading}. Delete or rename one of them.`;
    return misread(row, second, header[second] ?? '', cause);
  }
  const numbered = header.flatMap((cell, i) => (/^abilit(y|ies)\d$/.test(keyOf(cell)) ? i : []));
  return columns.set('abilities', [...(columns.get('abilities') ?? []), ...numbered]);
}
