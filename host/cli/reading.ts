import { existsSync, statSync } from 'node:fs';
import { explained } from '../../db/problems';
import { Store } from '../../db/store';
import { dataFolder } from '../data-folder';

/** Reads from a data folder, even while a host is running on it. */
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
