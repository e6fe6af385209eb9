import type { EntryRow } from '../../../../db/packing';
import { isRefusal } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import type { Catalogue } from '../../../catalogue';
import { describeStanding } from '../../../match/standing';
import { shownEvents } from '../../../match/showing';
import { parsed, readStored, type StoredRow } from '../../../match/stored';

const publicly = { seats: [] };

/** Describes one copy of a game after its first `shared` entries: what it did next, and how it stands. It tells no secret. */
export function describeBranch(
  catalogue: Catalogue,
  row: StoredRow,
  entries: EntryRow[],
  shared: number,
): string {
  const stored = readStored(catalogue, row);
  if (isRefusal(stored)) return stored.refused;
  const { referee, title, position } = stored;
  const view = referee.show.state(position.state, publicly);
  const since = entries.slice(shared, row.head);
  const told = since
    .slice(0, 8)
    .flatMap((entry) => {
      const events: unknown[] = parsed(entry.events);
      const migrated = events.map((event) => title.game.migrate.event(event, row.stateVersion));
      return shownEvents(stored, parsed(entry.input)?.key, migrated, publicly);
    })
    .flatMap((event) => referee.narrate?.(view, event) || [])
    .slice(0, 2)
    .map((sentence) => sentence.replace(/(?<![.!?])$/, '.'));
  return `${told.join(' ')}\nIt goes on for ${count(since.length, 'step')}. ${describeStanding(catalogue, row)}`.trim();
}
