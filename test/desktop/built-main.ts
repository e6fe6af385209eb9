import { createRequire, registerHooks } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { expect, onTestFinished, vi } from 'vitest';
import { root } from '../../scripts/runtime.js';
import { laptop } from './monitors';
import { scratchFolder } from './scratch';
import { standIn } from './stand-in/electron';

const nativeImport = createRequire(import.meta.url)('./native-import.cjs');

/** Gives `load` a stand-in wherever it imports `electron`. */
async function withElectron(electron: object, load: (run: string) => Promise<unknown>): Promise<void> {
  const run = crypto.randomUUID();
  globalThis[run] = electron;
  const url = `data:text/javascript,export const { ${Object.keys(electron)} } = globalThis['${run}']`;
  const hooks = registerHooks({
    resolve: (name, context, next) =>
      name === 'electron' ? { url, shortCircuit: true } : next(name, context),
  });
  await load(run).finally(() => hooks.deregister());
}

export const eventually = (look: () => unknown) => expect.poll(look, { timeout: 30_000, interval: 10 });

/** Runs the built main process afresh, with a real host, until the test ends. `early` acts before Electron is ready. */
export async function launch({
  system = 'x11',
  displays = [laptop],
  folder = scratchFolder({}),
  args = [],
  early = undefined,
} = {}) {
  // SQLite's binary is chosen by the platform, so it is loaded before that is changed.
  new Database(':memory:').close();
  const { platform, argv } = process;
  const listeners = process.listeners('uncaughtException');
  const isLinux = system === 'x11' || system === 'wayland';
  Object.defineProperty(process, 'platform', { value: isLinux ? 'linux' : system });
  process.argv = ['turncard', ...args];
  vi.stubEnv('XDG_SESSION_TYPE', system);
  vi.stubEnv('TURNCARD_DATA', folder);
  const { electron, windows, menu } = standIn(displays, system !== 'wayland');
  const faultListeners = () =>
    process.listeners('uncaughtException').filter((each) => !listeners.includes(each));
  onTestFinished(async () => {
    vi.useRealTimers();
    electron.app.quit();
    await electron.app.exited;
    for (const each of faultListeners()) process.off('uncaughtException', each);
    Object.defineProperty(process, 'platform', { value: platform });
    process.argv = argv;
    vi.unstubAllEnvs();
  });

  early?.(electron);
  const main = pathToFileURL(join(root, 'out/main/index.js'));
  await withElectron(electron, (run) => nativeImport(`${main}?${run}`));
  const windowOn = (path: string) => windows.find(({ webContents }) => webContents.url.includes(path));
  return { ...electron, windows, menu, folder, windowOn, faultListeners };
}

/** The same, once the Console is open. */
export async function start(options?: Parameters<typeof launch>[0]) {
  const desktop = await launch(options);
  await eventually(() => desktop.windowOn('/console') ?? desktop.dialog.shown[0]).toBeDefined();
  expect(desktop.dialog.shown).toEqual([]);
  return { ...desktop, console: desktop.windowOn('/console'), table: () => desktop.windowOn('/table') };
}
