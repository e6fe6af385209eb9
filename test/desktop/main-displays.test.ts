import { expect, test, vi } from 'vitest';
import { start } from './built-main';
import { laptop, monitor } from './monitors';
import { Event } from './stand-in/events';

const wall = monitor('BenQ', 1366, 1920, 1080);

/** Does something, and lets the app's own waits run out. */
function settled(act: () => void): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  act();
  vi.advanceTimersByTime(2000);
  vi.useRealTimers();
}

function plug({ screen }, event: string, ...displays): void {
  screen.displays = displays;
  settled(() => screen.emit(event, new Event(), wall));
}

test.each([
  ['x11', 'native'],
  ['win32', 'native'],
  ['darwin', 'simple'],
])('on %s the Table comes and goes with its display, in %s full screen', async (system, fullScreen) => {
  const desktop = await start({ system });
  for (let time = 0; time < 2; time++) {
    plug(desktop, 'display-added', laptop, wall);
    const table = desktop.table();
    expect(desktop.screen.getDisplayMatching(table.getBounds())).toEqual(wall);
    expect([table.fullScreen, desktop.console.isFocused()]).toEqual([fullScreen, true]);
    expect((await fetch(table.webContents.url)).ok).toBe(true);
    plug(desktop, 'display-removed', laptop);
    expect(desktop.windows).toEqual([desktop.console]);
    // The Dock and the menu bar would stay hidden.
    expect(table.fullScreen).not.toBe('simple');
  }
});

test('on macOS no way into full screen is the native one, which can black out the other display', async () => {
  const { console, table, menu } = await start({ system: 'darwin', displays: [laptop, wall] });
  for (const { label, click } of menu) if (label?.endsWith('full screen')) click();
  expect([console.fullScreen, table().fullScreen]).toEqual(['simple', null]);
  for (const { options } of [console, table()]) expect(options.simpleFullscreen).toBe(true);
});

test.each(['eDP-1', 'LVDS1', 'Built-in Retina Display'])(
  'the Console finds the laptop by the label %s, where no display is said to be internal',
  async (label) => {
    const own = { ...laptop, label, internal: false };
    const { console, table, screen } = await start({ displays: [wall, own] });
    expect([console, table()].map((each) => screen.getDisplayMatching(each.getBounds()))).toEqual([
      own,
      wall,
    ]);
  },
);

test('on X11 the Table keeps the focus while it is dragged, even through a pause', async () => {
  const { menu, table } = await start();
  menu.find(({ id }) => id === 'show-table').click();
  settled(() => [table().click(), table().setBounds({ x: 100 })]);
  expect(table().isFocused()).toBe(true);
});

test('on Windows a click on the Table hands the keyboard back', async () => {
  const { console, table } = await start({ system: 'win32', displays: [laptop, wall] });
  settled(() => table().click());
  expect(console.isFocused()).toBe(true);
});

test.each(['x11', 'wayland', 'win32', 'darwin'])(
  "on %s the Table's keys reach the Console",
  async (system) => {
    const { console, table } = await start({ system, displays: [laptop, wall] });
    const keys = [];
    console.webContents.bridge.onKey((key) => keys.push(key));
    const page = table().webContents;
    if (!table().fullScreen) page.press('F11', 'F11');
    page.press('è', 'Digit7');
    page.press('z', 'KeyZ', { control: true });
    page.press('Escape', 'Escape');
    page.press('Escape', 'Escape', { type: 'keyUp' });
    expect(keys).toMatchObject([
      { type: 'keydown', key: 'è', code: 'Digit7', ctrlKey: false },
      { type: 'keydown', key: 'z', ctrlKey: true },
      { type: 'keydown', key: 'Escape' },
      { type: 'keyup', key: 'Escape' },
    ]);
    expect(table().fullScreen).not.toBeNull();
  },
);

test('Escape leaves a full screen that hides the Console', async () => {
  const { menu, table } = await start();
  menu.find(({ id }) => id === 'show-table').click();
  table().webContents.press('F11', 'F11');
  expect(table().fullScreen).toBe('native');
  table().webContents.press('Escape', 'Escape');
  expect(table().fullScreen).toBeNull();
});
