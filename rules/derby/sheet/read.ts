import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { Team } from '../team';
import { nameIn } from './cells';
import { columnsOf, type Field, quoted } from './columns';
import { cellOf, entryIn, hasAttributes, isPadding, type Line, refuseCell } from './entry';
import { gridOf } from './grid';
import { textOf, tidied } from './text';

/** What a sheet says. It need not name the team, and the team need not be legal. */
export interface Sheet {
  members: Pick<Team, 'skaters' | 'crew' | 'crewNames'>;
  identity: Partial<Pick<Team, 'name' | 'short' | 'colour'>>;
  /** The headings of the columns that were not read, in quotation marks. */
  ignored: string[];
}

const mostMembers = 99;

function membersIn(lines: Line[]): Sheet['members'] | Refusal {
  const members: Sheet['members'] = { skaters: [], crew: [] };
  for (const line of lines) {
    const entry = entryIn(line);
    if (isRefusal(entry)) return entry;
    if (entry.is === 'skater') members.skaters.push(entry.skater);
    else members.crew.push(entry.kind);
    if (entry.is === 'crew' && entry.name)
      members.crewNames = { ...members.crewNames, [entry.kind]: entry.name };
    if (members.skaters.length + members.crew.length > mostMembers)
      return refuse(
        `Row ${line.row + 1} is too many: a sheet holds one team, of ${mostMembers} people at most.`,
      );
  }
  return members;
}

function onlyName(cells: string[]): string | undefined {
  const [only, ...more] = new Set(cells.map(tidied).filter(Boolean));
  const name = nameIn(only ?? '');
  return more.length > 0 || isRefusal(name) || !name ? undefined : name;
}

function identityIn(titles: Line[], lines: Line[]): Sheet['identity'] {
  const column = (field: Field) => onlyName(lines.map((line) => cellOf(line, field)));
  const title = titles
    .filter(({ cells }) => !/^sep=/i.test(cells[0] ?? ''))
    .map(({ cells }) => onlyName(cells.map((cell) => tidied(cell).replace(/^team( name)?(:|$)/i, ''))))
    .find(Boolean);
  const name = column('team') ?? title;
  const short = column('short') ?? name?.split(' ').findLast((word) => /\p{L}/u.test(word)) ?? name;
  const colour = column('colour')
    ?.toLowerCase()
    .match(/^#[0-9a-f]{6}$/)?.[0];
  return { ...(name && { name }), ...(short && { short }), ...(colour && { colour }) };
}

/** Reads a file's bytes, or cells pasted from a spreadsheet. */
export function readSheet(input: Uint8Array | string): Sheet | Refusal {
  const text = textOf(input);
  const grid = isRefusal(text) ? text : gridOf(text);
  if (isRefusal(grid)) return grid;
  const { header } = grid;
  const columns = columnsOf(header, grid.top);
  if (isRefusal(columns)) return columns;

  const all = grid.rows.flatMap((cells, row) => (cells.some(Boolean) ? { cells, row, header, columns } : []));
  const titles = all.filter(({ row }) => row < grid.top);
  const early = titles.find(hasAttributes);
  if (early)
    return refuseCell(
      early,
      columns.get('name')?.[0] ?? 0,
      `this skater is above the headings, which are in row ${grid.top + 1}. Move them to the top.`,
    );
  const lines = all.filter((line) => line.row > grid.top && !isPadding(line));
  if (lines.length === 0) return refuse(`There is nobody under the headings in row ${grid.top + 1}.`);
  const members = membersIn(lines);
  if (isRefusal(members)) return members;

  const used = new Set([...columns.values()].flat());
  const ignored = header
    .filter((cell, i) => !used.has(i) && tidied(cell))
    .slice(0, 20)
    .map(quoted);
  return { members, identity: identityIn(titles, lines), ignored };
}

type Identity = Required<Sheet['identity']>;

/** The sheet's team. What the sheet does not say is taken from `otherwise`. */
export const teamOn = ({ identity, members }: Sheet, { name, short, colour }: Identity): Team => ({
  name,
  short,
  colour,
  ...identity,
  ...members,
});
