import Papa from 'papaparse';
import type { Team } from '../teams/team';
import { type Field, fields, headings } from './headings';
import { guarded } from './text';

type Row = Partial<Record<Field, string | number>>;

/** A team as CSV. Without the byte order mark, Excel would not take it for UTF-8. */
export function writeSheet({ name, short, colour, skaters, crew, crewNames }: Team): string {
  const [first, ...rest]: Row[] = [
    ...skaters.map((skater) => ({ ...skater, role: 'Skater', abilities: skater.abilities.join(', ') })),
    ...crew.map((kind) => ({ name: crewNames?.[kind], role: kind })),
  ];
  const written = fields.filter((field) => field !== 'number' || skaters.some(({ number }) => number));
  const rows = [{ ...first, team: name, short, colour }, ...rest].map((row) =>
    written.map((field) => guarded(String(row[field] ?? ''))),
  );
  const header = written.map((field) => headings[field].heading);
  return `\ufeff${Papa.unparse([header, ...rows], { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`;
}
