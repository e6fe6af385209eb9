import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fail, run } from './child.js';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
const cli = join(root, 'out/main/cli.js');

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Where a package is installed, if it is. It is not loaded: loading `electron` starts a download. */
export function packageFolder(name) {
  return createRequire(import.meta.url)
    .resolve.paths(`${name}/package.json`)
    .map((folder) => join(folder, name))
    .find((folder) => existsSync(join(folder, 'package.json')));
}

/** better-sqlite3 needs Node-API 10, and ends in a segmentation fault without it. */
const thisNodeWillDo = Number(process.versions.napi) >= 10;

/** The `node` package's Node 24, or this one if that is missing and this is new enough. */
export function modernNode() {
  const folder = packageFolder('node');
  const packaged = folder && join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
  if (packaged && existsSync(packaged)) return packaged;
  if (thisNodeWillDo) return process.execPath;
  return fail(
    `Turncard cannot run on Node ${process.versions.node}, and the "node" package that stands in for it ` +
      'is not installed. Use Node 24, or install again and allow that package its install script.',
  );
}

/** Runs the command line in a process of its own, and gives its exit status. */
export function runCommand(args) {
  return run(modernNode(), [cli, ...args]);
}

/** Runs the command line on this process's own arguments, in this process if its Node will do. */
export async function becomeCommand() {
  if (thisNodeWillDo) await import(pathToFileURL(cli).href);
  else process.exitCode = await runCommand(process.argv.slice(2));
}
