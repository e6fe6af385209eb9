import type { Store } from '../../db/store';
import { diff, patched } from '../../engine/patch';
import { readEntry, readPosition, type Stored } from './stored';

/**
 * Rewrites a game of an earlier state version in today's shape, all or nothing. A patch fits only the
 * shape that it was made from, so each position is rebuilt in the old one, migrated and compared again.
 */
export function upgrade(store: Store, { row, title, setup, position }: Stored): void {
  const journal = store.journal(row.id);
  store.atomically(() => {
    let old = patched(JSON.parse(row.position), journal.patches(0, row.head).reverse(), 'was');
    let before = readPosition(title, old, row.stateVersion);
    for (const entry of journal.everything()) {
      old = patched(old, [entry.patch], 'now');
      const after = readPosition(title, old, row.stateVersion);
      journal.restate(entry.number, readEntry(title, entry, row.stateVersion).events, diff(before, after));
      before = after;
    }
    store.games.restate(row.id, title.game.stateVersion, setup, position);
  });
}
