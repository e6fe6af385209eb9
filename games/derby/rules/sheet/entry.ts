import { isRefusal, type Refusal } from '../../../../engine/refusal';
import type { Position } from '../teams/made-up-team';
import { type Attribute, attributes, canBeBought, type Member, type Support } from '../teams/team';
import { abilitiesIn, attributeIn, holdsAbilities, isBlank, nameIn, numberIn } from './cells';
import type { Columns } from './columns';
import type { Row } from './grid';
import { type Field, isAboutName, needed } from './headings';
import { cellRefusal, quoted } from './places';
import { isSectionTitle, roleIn } from './roles';
import { keyOf } from './text';

/** One row of a sheet, with the headings that it stands under. */
export interface Line extends Row {
  header: string[];
  columns: Columns;
}

export type Entry =
  { is: 'skater'; skater: Member; position: Position | null } | { is: 'crew'; kind: Support; name: string };

const placeOf = ({ columns }: Line, field: Field) => columns.get(field)?.[0] ?? -1;

export const cellOf = (line: Line, field: Field): string => line.cells[placeOf(line, field)] ?? '';

export const refuseCell = ({ row, header }: Line, column: number, cause: string): Refusal =>
  cellRefusal(row, column, header[column] ?? '', cause);

export const hasAttributes = (line: Line): boolean =>
  attributes.map((name) => attributeIn(cellOf(line, name))).every((n) => !isRefusal(n) && canBeBought(n));

const ofMember: Field[] = [...needed, 'role', 'abilities'];

/** A row with nobody in it, a title such as "Blockers", or a row of totals. */
export function isPadding(line: Line): boolean {
  const used = ofMember.flatMap((field) => line.columns.get(field) ?? []);
  const filled = line.cells.flatMap((cell, i) =>
    !isBlank(cell) && (used.includes(i) || isAboutName(line.header[i] ?? '')) ? cell : [],
  );
  const isTotal = /^(grand|team)?(totals?(cost)?|sum|averages?)$/.test(
    keyOf(cellOf(line, 'name') + cellOf(line, 'role') || (line.cells[0] ?? '')),
  );
  return (
    filled.length === 0 ||
    (filled.length === 1 && isSectionTitle(cellOf(line, 'name'))) ||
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

/** Refuses a row with a cell that would otherwise be dropped silently. */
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

function skaterIn(line: Line, name: string, wanted: readonly Attribute[]): Member | Refusal {
  if (!name) return refuseCell(line, placeOf(line, 'name'), 'it is empty. Every skater needs a name.');
  const number = numberIn(cellOf(line, 'number'));
  if (isRefusal(number)) return refuseCell(line, placeOf(line, 'number'), number.refused);
  const unrated = { soul: 0, speed: 0, strategy: 0, strength: 0 };
  const skater: Member = { name, ...(number && { number }), ...unrated, abilities: [] };
  for (const attribute of wanted) {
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
  return skater;
}

function refuseSkating(line: Line, kind: Support): Refusal | null {
  const filled = [...attributes.map((each) => placeOf(line, each)), ...abilityPlaces(line)].find(
    (place) => !isBlank(line.cells[place] ?? '') && attributeIn(line.cells[place] ?? '') !== 0,
  );
  return filled === undefined
    ? null
    : refuseCell(
        line,
        filled,
        `a ${kind.toLowerCase()} does not skate. Empty this cell, or change the role.`,
      );
}

/** An attribute that is not `wanted` is left at 0. */
export function entryIn(line: Line, wanted: readonly Attribute[]): Entry | Refusal {
  const name = nameIn(cellOf(line, 'name'));
  if (isRefusal(name)) return refuseCell(line, placeOf(line, 'name'), name.refused);
  const role = roleIn(cellOf(line, 'role'));
  if (isRefusal(role)) return refuseCell(line, placeOf(line, 'role'), role.refused);
  if (role.is === 'crew') return refuseSkating(line, role.kind) ?? refuseStrays(line) ?? { ...role, name };
  const skater = skaterIn(line, name, wanted);
  return isRefusal(skater) ? skater : (refuseStrays(line) ?? { ...role, skater });
}
