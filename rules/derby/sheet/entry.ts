import { isRefusal, type Refusal } from '../../../engine/refusal';
import { attributes, canBeBought, type Member, type Support } from '../team';
import { abilitiesIn, attributeIn, holdsAbilities, isBlank, nameIn, roleIn } from './cells';
import { type Columns, type Field, misread, ofMember, quoted } from './columns';
import { keyOf } from './text';

/** One row of a sheet, with the headings that it stands under. */
export interface Line {
  cells: string[];
  row: number;
  header: string[];
  columns: Columns;
}

export type Entry = { is: 'skater'; skater: Member } | { is: 'crew'; kind: Support; name: string };

const placeOf = ({ columns }: Line, field: Field) => columns.get(field)?.[0] ?? -1;

export const cellOf = (line: Line, field: Field): string => line.cells[placeOf(line, field)] ?? '';

export const refuseCell = ({ row, header }: Line, column: number, cause: string): Refusal =>
  misread(row, column, header[column] ?? '', cause);

export const hasAttributes = (line: Line): boolean =>
  attributes.map((name) => attributeIn(cellOf(line, name))).every((n) => !isRefusal(n) && canBeBought(n));

/** A blank row, the headings again, or a row of totals. */
export function isPadding(line: Line): boolean {
  const used = ofMember.flatMap((field) => line.columns.get(field) ?? []);
  const isTotal = /^(grand|team)?(totals?(cost)?|sum)$/.test(
    keyOf(cellOf(line, 'name') + cellOf(line, 'role')),
  );
  return (
    used.every((i) => isBlank(line.cells[i] ?? '')) ||
    used.every((i) => keyOf(line.cells[i] ?? '') === keyOf(line.header[i] ?? '')) ||
    (isTotal && !hasAttributes(line))
  );
}

/** A comma between two abilities, typed without quotation marks, puts the second in the next column. */
function abilityPlaces({ cells, header, columns }: Line): number[] {
  const places = [...(columns.get('abilities') ?? [])];
  for (let i = (places.at(-1) ?? Infinity) + 1; !header[i]?.trim() && holdsAbilities(cells[i] ?? ''); i++)
    places.push(i);
  return places;
}

/** What would be lost without a word if the row were read as it stands. */
function refuseStrays(line: Line): Refusal | null {
  const { cells, header, columns } = line;
  const used = new Set([...[...columns.values()].flat(), ...abilityPlaces(line)]);
  const lacksAbilities = placeOf(line, 'abilities') < 0;
  for (const [i, cell] of cells.entries()) {
    if (used.has(i) || isBlank(cell)) continue;
    if (i >= header.length)
      return refuseCell(
        line,
        i,
        `${quoted(cell)} has no heading. A cell that holds the separator needs quotation marks round it.`,
      );
    if (lacksAbilities && holdsAbilities(cell))
      return refuseCell(line, i, `${quoted(cell)} is an ability. Head this column Abilities.`);
  }
  return null;
}

function skaterIn(line: Line, name: string): Entry | Refusal {
  if (!name) return refuseCell(line, placeOf(line, 'name'), 'it is empty. Every skater needs a name.');
  const skater: Member = { name, soul: 0, speed: 0, strategy: 0, strength: 0, abilities: [] };
  for (const attribute of attributes) {
    const value = attributeIn(cellOf(line, attribute));
    if (isRefusal(value)) return refuseCell(line, placeOf(line, attribute), value.refused);
    skater[attribute] = value;
  }
  for (const place of abilityPlaces(line)) {
    const found = abilitiesIn(line.cells[place] ?? '');
    if (isRefusal(found)) return refuseCell(line, place, found.refused);
    skater.abilities = skater.abilities.concat(found);
    if (skater.abilities.length > 10) return refuseCell(line, place, 'a skater has two abilities at most.');
  }
  return { is: 'skater', skater };
}

function crewIn(line: Line, name: string, kind: Support): Entry | Refusal {
  const filled = [...attributes.map((each) => placeOf(line, each)), ...abilityPlaces(line)].find(
    (place) => !isBlank(line.cells[place] ?? '') && attributeIn(line.cells[place] ?? '') !== 0,
  );
  return filled === undefined
    ? { is: 'crew', kind, name }
    : refuseCell(
        line,
        filled,
        `a ${kind.toLowerCase()} does not skate. Empty this cell, or change the role.`,
      );
}

export function entryIn(line: Line): Entry | Refusal {
  const name = nameIn(cellOf(line, 'name'));
  if (isRefusal(name)) return refuseCell(line, placeOf(line, 'name'), name.refused);
  const role = roleIn(cellOf(line, 'role'));
  if (isRefusal(role)) return refuseCell(line, placeOf(line, 'role'), role.refused);
  const entry = role === 'skater' ? skaterIn(line, name) : crewIn(line, name, role);
  return isRefusal(entry) ? entry : (refuseStrays(line) ?? entry);
}
