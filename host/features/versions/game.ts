import type { Store } from '../../../db/store';
import { afterChange, termOf } from './term';

/** Renames a game as a new version of its name. Call it inside a transaction. */
export function changeGameName(store: Store, id: string, name: string): void {
  const was = store.games.find(id)?.name;
  if (was === name) return;
  store.versions.add(id, { name: afterChange(termOf(was, store.versions.of(id).name)) });
  store.games.rename(id, name);
}
