import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { alike, listed } from '../../../../engine/words';
import { refuse } from '../refusals';
import type { Position } from '../teams/made-up-team';
import { type Attribute, attributes, type Team } from '../teams/team';
import { isBlank } from './cells';
import { type ChosenColumns, refuseColumns } from './columns';
import { cellOf, entryIn, hasAttributes, type Line, refuseCell } from './entry';
import { type Grid, gridOf } from './grid';
import type { Field } from './headings';
import { quoted } from './places';
import { isOfficial } from './roles';
import { type Roster, rostersIn } from './rosters';
import { onlyName, tablesIn } from './tables';
import { tidied } from './text';

/** Pasted cells, a file's text, or a workbook's sheets. */
export type Source = string | Grid[];

/** What a sheet says. It need not name the team, and the team need not be legal. */
export interface Sheet {
  members: Pick<Team, 'skaters' | 'crew' | 'crewNames'>;
  /** Each skater's, where it is given. */
  positions: (Position | null)[];
  identity: Partial<Pick<Team, 'name' | 'short' | 'colour'>>;
  /** The columns and rows that were not read, as they are told to the user. */
  ignored: string[];
}

const mostMembers = 99;

function peopleIn(
  lines: Line[],
  wanted: readonly Attribute[],
): Pick<Sheet, 'members' | 'positions'> | Refusal {
  const members: Sheet['members'] = { skaters: [], crew: [] };
  const positions: Sheet['positions'] = [];
  for (const line of lines) {
    const entry = entryIn(line, wanted);
    if (isRefusal(entry)) return entry;
    if (entry.is === 'skater') {
      members.skaters.push(entry.skater);
      positions.push(entry.position);
    } else members.crew.push(entry.kind);
    if (entry.is === 'crew' && entry.name)
      members.crewNames = { ...members.crewNames, [entry.kind]: entry.name };
    if (members.skaters.length + members.crew.length > mostMembers)
      return refuse('tooManyPeople', line.row + 1, mostMembers);
  }
  return { members, positions };
}

function identityOf({ name, lines }: Roster): Sheet['identity'] {
  const column = (field: Field) => onlyName(lines.map((line) => cellOf(line, field)));
  const short = column('short') ?? name?.split(' ').findLast((word) => /\p{L}/u.test(word)) ?? name;
  const colour = column('colour')
    ?.toLowerCase()
    .match(/^#[0-9a-f]{6}$/)?.[0];
  return { ...(name && { name }), ...(short && { short }), ...(colour && { colour }) };
}

/** Whether nobody on it has any attribute, as on a real club's roster. */
export const isUnrated = ({ lines }: Roster): boolean =>
  lines.every((line) => attributes.every((attribute) => isBlank(cellOf(line, attribute))));

/** With `namesOnly`, every attribute is left at 0, to be made up, and coaches and officials are left out. */
export function readRoster(roster: Roster, namesOnly = false): Sheet | Refusal {
  const { table, columns, lines } = roster;
  const { cells: header, row: top } = table.header;
  const unclear = refuseColumns(table, columns, namesOnly ? attributes : []);
  if (unclear) return unclear;
  const early = table.above.map((row) => ({ ...row, header, columns })).find(hasAttributes);
  if (early)
    return refuseCell(
      early,
      columns.get('name')?.[0] ?? 0,
      `this skater is above the headings, which are in row ${top + 1}. Move them to the top.`,
    );
  if (lines.length === 0) return refuse('nobodyInSheet', top + 1);
  const officials = namesOnly ? lines.filter((line) => isOfficial(cellOf(line, 'role'))) : [];
  const players = lines.filter((line) => !officials.includes(line));
  const people = peopleIn(players, namesOnly ? [] : attributes);
  if (isRefusal(people)) return people;

  const used = new Set([...columns.values()].flat());
  const ignored = [
    ...header.filter((cell, i) => !used.has(i) && tidied(cell)).map(quoted),
    ...officials.map((line) => `${quoted(cellOf(line, 'role'))} in row ${line.row + 1}`),
  ].slice(0, 20);
  return { ...people, identity: identityOf(roster), ignored };
}

/** The teams that a sheet holds: at least one. */
export function rostersOn(source: Source, chosen: ChosenColumns = {}): Roster[] | Refusal {
  const grids = typeof source === 'string' ? gridOf(source) : source;
  const tables = isRefusal(grids) ? grids : tablesIn([grids].flat());
  return isRefusal(tables) ? tables : rostersIn(tables, chosen);
}

/** A refusal that the reader can settle by saying which team is wanted, or how the file is encoded. */
export interface Query extends Refusal {
  asks: 'team' | 'encoding';
}

function labelsOf(rosters: Roster[]): string {
  const labels = rosters.map(({ label }) => `"${label}"`);
  return listed(labels.length > 20 ? [...labels.slice(0, 19), `${labels.length - 19} more`] : labels);
}

function askWhich(rosters: Roster[], wanted: string | undefined): Query {
  const apart = rosters.filter(({ isJoined }) => !isJoined);
  const joined = rosters.filter(({ isJoined }) => isJoined);
  return {
    ...refuse(
      'whichTeam',
      wanted === undefined ? apart.length : quoted(wanted),
      labelsOf(apart),
      labelsOf(joined),
    ),
    asks: 'team',
  };
}

/** `team` says which is wanted, where the sheet has several. */
export function readSheet(source: Source, team?: string): Sheet | Query | Refusal {
  const rosters = rostersOn(source);
  if (isRefusal(rosters)) return rosters;
  const isWanted = ({ label }: Roster) =>
    team === undefined ? rosters.length === 1 : alike(label, tidied(team));
  const roster = rosters.find(({ label }) => label === team) ?? rosters.find(isWanted);
  return roster ? readRoster(roster) : askWhich(rosters, team);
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
