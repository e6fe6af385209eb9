import { existsSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../../db/store';
import { eventually, launch, start } from './built-main';
import { scratchFolder } from './scratch';
import { Event } from './stand-in/events';

/** SQLite removes the log as the last connection closes. */
function logsAtExit({ app, folder }): Promise<string[]> {
  const logs = () => readdirSync(folder).filter((name) => name.endsWith('-wal'));
  expect(logs()).toHaveLength(1);
  return new Promise((resolve) => (app.onExit = () => resolve(logs())));
}

test.each(['x11', 'wayland', 'win32', 'darwin'])(
  'on %s it opens one Console on its own host',
  async (system) => {
    const { windows, console, menu } = await start({ system });
    expect(windows).toEqual([console]);
    expect(await (await fetch(console.webContents.url)).text()).toContain('<div id="app">');
    expect(console.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
    expect(existsSync(String(console.options.icon))).toBe(true);

    const commands = [];
    console.webContents.bridge.onMenu((command) => commands.push(command));
    menu.find(({ id }) => id === 'new-game').click();
    expect(commands).toEqual(['new-game']);
  },
);

test('a second instance quits with no window and no database', async () => {
  const { app, windows, folder } = await launch({ early: ({ app }) => (app.isFirst = false) });
  expect(await app.exited).toBe(0);
  expect([windows, readdirSync(folder)]).toEqual([[], ['desktop-profile']]);
});

test('a second instance brings the first to the front', async () => {
  const { app, console } = await start();
  console.minimized = true;
  app.emit('second-instance', new Event(), ['turncard'], '/', {});
  expect([console.minimized, console.isFocused()]).toEqual([false, true]);
});

test('a host that cannot start says why, and can be tried again', async () => {
  const folder = scratchFolder({});
  const other = await Store.open(folder);
  const { dialog, windowOn } = await launch({ folder });
  await eventually(() => dialog.shown).toMatchObject([
    { detail: expect.stringContaining('already running') },
  ]);
  other.close();
  dialog.shown[0].answer('Try again');
  await eventually(() => windowOn('/console')).toBeDefined();
});

test.each([
  ['the Console is closed', 'x11', ({ console }) => console.close()],
  ['it is told to quit twice', 'darwin', ({ app }) => [app.quit(), app.quit()]],
  ['Windows logs off', 'win32', ({ console }) => console.emit('session-end', new Event())],
  ['Linux shuts down', 'x11', ({ powerMonitor }) => powerMonitor.emit('shutdown', new Event())],
])('when %s, it closes the database before it exits', async (_when, system, end) => {
  const desktop = await start({ system });
  const logs = logsAtExit(desktop);
  end(desktop);
  expect([await logs, await desktop.app.exited, desktop.windows]).toEqual([[], 0, []]);
});

test('the system is asked to wait with its shutdown', async () => {
  const { powerMonitor } = await start();
  const event = new Event();
  powerMonitor.emit('shutdown', event);
  expect(event.defaultPrevented).toBe(true);
});

test("a fault in the main process gets one dialog, and not Electron's own, which would stop the host", async () => {
  const { dialog, faultListeners } = await start({ system: 'darwin' });
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => logged.mockRestore());
  for (const fault of ['First', 'Second'])
    for (const listener of faultListeners()) listener(new Error(fault), 'uncaughtException');
  expect(dialog.shown).toMatchObject([{ blocks: false, detail: expect.stringContaining('First') }]);
  expect(logged).toHaveBeenCalledTimes(2);
});
