import { existsSync, statSync } from 'node:fs';
import { explained } from '../../db/problems';
import { Store } from '../../db/store';
import { dataFolder } from '../data-folder';

/** Looks at a data folder, which a host may have. */
export function reading<T>(chosen: string | undefined, whenEmpty: T, look: (store: Store) => T): T {
  const folder = dataFolder(chosen);
  if (chosen && !(existsSync(folder) && statSync(folder).isDirectory()))
    throw new Error(`There is no folder ${folder}.`);
  const store = Store.read(folder);
  try {
    return store ? look(store) : whenEmpty;
  } catch (error) {
    throw explained(error, folder);
  } finally {
    store?.close();
  }
}

/** A name must not be able to move a terminal's cursor, or turn the rest of a line round. */
export const printable = (name: string): string => name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');
