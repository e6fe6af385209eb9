import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** What a running npm script, a git hook or a desktop adds to the environment. */
const inherited =
  /^(npm_(?!config_)|npm_config_(local_prefix|user_agent|loglevel|allow_scripts)$|NODE$|INIT_CWD|GIT_|FORCE_COLOR|TURNCARD_|(WAYLAND_)?DISPLAY)/;

/** A user's shell. Its Node is the machine's own, and not the one that npm scripts get. */
export const shell = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};

export const run = async (cwd, [program, ...args], env = {}) =>
  (await promisify(execFile)(program, args, { cwd, env: { ...shell, ...env } })).stdout;

export async function consoleUrlOf(child) {
  for await (const line of createInterface(child.stdout))
    if (line.startsWith('Console: ')) return line.slice('Console: '.length);
  throw new Error('The installed command gave no address');
}
