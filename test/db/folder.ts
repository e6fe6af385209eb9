import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Store } from '../../db/store';
import { catalogue } from '../../host/catalogue';
import { Match } from '../../host/match/match';
import { crewsWith } from '../engine/sitting';
import { tempFolder } from '../host/club';

/** One start of the app on a folder. */
export async function withStore(folder, work = () => undefined) {
  const store = await Store.open(folder);
  try {
    return work(store);
  } finally {
    store.close();
  }
}

export const addGame = (store, name) =>
  Match.begin(store, catalogue[0], { name, setup: catalogue[0].game.setUp({ crews: crewsWith('real') }) });

export const namesIn = (store) =>
  store.games
    .list(false)
    .map(({ name }) => name)
    .sort();

/** Each game is made at a start of its own, so the newest backup has all but the last. */
export async function folderWith(...names) {
  const folder = tempFolder();
  for (const name of names) await withStore(folder, (store) => addGame(store, name));
  return folder;
}

export const isBackingUp = (folder) =>
  existsSync(join(folder, 'backups')) &&
  readdirSync(join(folder, 'backups')).some((name) => name.endsWith('-journal'));
