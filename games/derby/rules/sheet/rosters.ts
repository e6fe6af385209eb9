import { isFigure } from './cells';
import { type ChosenColumns, type Columns, columnsOf } from './columns';
import { cellOf, isPadding, type Line } from './entry';
import { onlyName, type Table } from './tables';
import { keyOf, tidied } from './text';

/** The rows of one team. */
export interface Roster {
  /** What it is offered as, which is unlike any other's. */
  label: string;
  /** What the sheet calls the team, if anything. */
  name: string | undefined;
  table: Table;
  columns: Columns;
  lines: Line[];
  /** Set when it joins the rows of the rosters just before it into one team. */
  isJoined?: true;
}

/** As a spreadsheet names a new sheet, in the commoner languages. */
const unnamedSheet = /^(sheet|tabelle|feuille|feuil|hoja|blad|arkusz|foglio|planilha|list|лист) ?\d*$/i;

/** A row that names no team is of the team above it, as under a merged cell. */
function byTeam(lines: Line[]): Line[][] {
  const teamOf = (line: Line) => tidied(cellOf(line, 'team')).toLowerCase();
  const teams = new Map<string, Line[]>();
  let team = lines.map(teamOf).find(Boolean) ?? '';
  for (const line of lines) {
    team = teamOf(line) || team;
    teams.set(team, [...(teams.get(team) ?? []), line]);
  }
  return teams.size > 0 ? [...teams.values()] : [[]];
}

function rostersOf(table: Table, chosen: ChosenColumns, sheetName: string | undefined): Roster[] {
  const columns = columnsOf(table, chosen);
  const header = table.header.cells;
  const all = table.rows.map((row) => ({ ...row, header, columns }));
  const groups = byTeam(all).map((lines) => ({
    written: onlyName(
      lines
        .map((line) => cellOf(line, 'team'))
        .filter(tidied)
        .slice(0, 1),
    ),
    lines: lines.filter((line) => !isPadding(line)),
  }));
  const peopled = groups.filter(({ lines }) => lines.length > 0);
  const isId = keyOf(header[columns.get('team')?.[0] ?? -1] ?? '') === 'teamid';
  return (peopled.length > 0 ? peopled : groups.slice(0, 1)).map(({ written, lines }) => {
    const whole = peopled.length > 1 ? undefined : (sheetName ?? table.title);
    const name = isId ? whole : (written ?? whole);
    const called = name ?? written;
    const label = called && isFigure(called) ? `Team ${called}` : called;
    const place = table.sheet || `The team from row ${table.header.row + 1}`;
    return { label: label ?? place, name, table, columns, lines };
  });
}

/** Every team in these tables. */
export function rostersIn(tables: Table[], chosen: ChosenColumns): Roster[] {
  const rosters = tables.flatMap((table): Roster[] => {
    const hasOwnSheet =
      tables.length > 1 && tables.every((other) => other === table || other.sheet !== table.sheet);
    const isNamed = hasOwnSheet && !unnamedSheet.test(table.sheet);
    const own = rostersOf(table, chosen, isNamed ? onlyName([table.sheet]) : undefined);
    const [whole] = own;
    // A Team column says for itself whose each row is.
    if (!table.parts || !whole || whole.columns.get('team')?.length) return own;
    const parts = table.parts.flatMap((part) => rostersOf({ ...part, sheet: '' }, chosen, undefined));
    return [...parts, { ...whole, label: whole.name ?? 'All the rows', isJoined: true }];
  });
  const seen = new Map<string, number>();
  return rosters.map((roster) => {
    const times = (seen.get(roster.label) ?? 0) + 1;
    seen.set(roster.label, times);
    return times > 1 ? { ...roster, label: `${roster.label} (${times})` } : roster;
  });
}
