import { delimiter, dirname, join } from 'node:path';
import { fail, onStderr, run, say } from './child.js';
import { needsBuild, needsInstall } from './freshness.js';
import { modernNode, packageFolder, readJson, root } from './runtime.js';

/** Windows spells it `Path`, and a copy of the environment is case-sensitive. */
const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';

/** npm runs on the user's own Node even when this script is on the `node` package's. */
const npmsNodeVersion =
  process.env.npm_config_user_agent?.match(/node\/v(\S+)/)?.[1] ?? process.versions.node;

/** Runs an installed package's command under Node 24, which is not on a fresh clone's path. */
export function runTool(name, command, args, options = {}) {
  const folder = packageFolder(name);
  const { bin } = readJson(join(folder, 'package.json'));
  const node = modernNode();
  const env = { ...process.env, [pathName]: dirname(node) + delimiter + process.env[pathName] };
  const script = join(folder, typeof bin === 'string' ? bin : bin[command]);
  return run(node, [script, ...args], { cwd: root, env, ...options });
}

async function npm(node, args) {
  // `npm run -s` hands its silence down, which would hide why an install failed.
  const all = [...args, '--include=dev', '--include=optional', '--loglevel=error'];
  const options = { cwd: root, stdio: onStderr, env: { ...process.env, TURNCARD_LAUNCHER_BUILDS: '1' } };
  const script = process.env.npm_execpath;
  const status = script?.endsWith('npm-cli.js')
    ? await run(node, [script, ...all], options)
    : await run(['npm', ...all].join(' '), [], { ...options, shell: true });
  if (status !== 0) fail('The packages could not be installed.');
}

/** npm silently leaves out the bundler's native part under a Node that the bundler does not support. */
function bundlerSupports(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

async function install() {
  say('Installing packages, which can take a minute…');
  const inPlace = ['install', '--no-save'];
  // `npm ci` empties node_modules, and Windows cannot delete the Node in there that is running this.
  const inUse = process.platform === 'win32' && process.execPath.startsWith(join(root, 'node_modules'));
  await npm(process.env.npm_node_execpath ?? process.execPath, inUse ? inPlace : ['ci']);
  if (!bundlerSupports(npmsNodeVersion)) await npm(modernNode(), inPlace);
}

export async function buildIfStale() {
  if (!needsBuild(root)) return;
  say('Building…');
  const args = ['build', '--logLevel', 'warn'];
  if ((await runTool('electron-vite', 'electron-vite', args, { stdio: onStderr })) !== 0) {
    fail('The build failed.');
  }
}

/** Installs and builds whatever is missing or stale, writing to standard error only. */
export async function readyCheckout() {
  if (needsInstall(root)) await install();
  await buildIfStale();
}
