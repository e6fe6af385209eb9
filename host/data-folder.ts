import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The app and the command line both ask here, so they agree. */
export function dataFolder(chosen?: string, env = process.env, platform = process.platform): string {
  const named = chosen ?? env.TURNCARD_DATA;
  if (named) return resolve(named);
  const appData =
    platform === 'win32'
      ? (env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'))
      : platform === 'darwin'
        ? join(homedir(), 'Library', 'Application Support')
        : env.XDG_CONFIG_HOME || join(homedir(), '.config');
  return join(appData, 'Turncard', 'data');
}
