import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './runtime.js';

/** What the build reads. The app shows pages from docs/, so they count. */
const sources = [
  ...['engine', 'games', 'protocol', 'db', 'vision', 'host', 'main', 'preload', 'renderer', 'build', 'docs'],
  ...['package.json', 'package-lock.json', 'tsconfig.json', 'electron.vite.config.ts'],
  'scripts/colour-fallbacks.ts',
];
const outputs = ['out/main/index.js', 'out/main/cli.js', 'out/preload/index.cjs', 'out/renderer/index.html'];

/** A folder's own time counts too, as it is all that shows a deleted file. A missing path gives 0. */
function lastChanged(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return 0;
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChanged(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

export function needsBuild(checkout) {
  const times = (paths) => paths.map((path) => lastChanged(join(checkout, path)));
  return Math.max(...times(sources)) > Math.min(...times(outputs));
}

/** Compares the lock file with npm's record of what it installed, since a checkout changes files' times. */
export function needsInstall(checkout) {
  const record = join(checkout, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return true;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(checkout, 'package-lock.json')).packages).some(([path, wanted]) => {
    if (path === '') return false;
    const present = installed[path] && existsSync(join(checkout, path));
    return present ? installed[path].version !== wanted.version : !wanted.optional;
  });
}
