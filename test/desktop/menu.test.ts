import { describe, expect, test } from 'vitest';
import { menuTemplate } from '../../main/menu';
import { menuCommands } from '../../protocol/desktop';

function menuOn(platform: string) {
  const done: string[] = [];
  const menus = menuTemplate(platform, {
    send: (command) => done.push(command),
    showTable: () => done.push('show the Table'),
    toggleTableFullScreen: () => done.push('Table full screen'),
    toggleConsoleFullScreen: () => done.push('Console full screen'),
  });
  return { done, menus, entries: menus.flatMap((menu) => menu.submenu ?? []) };
}

describe.each(['linux', 'win32', 'darwin'])('on %s', (platform) => {
  test('every command and window action has exactly one entry', () => {
    const { done, entries } = menuOn(platform);
    for (const entry of entries) entry.click?.();
    const windowActions = ['show the Table', 'Table full screen', 'Console full screen'];
    expect(done.toSorted()).toEqual([...menuCommands, ...windowActions].toSorted());
  });

  test('the keys for undo and redo are shown, and left to the page', () => {
    const { entries } = menuOn(platform);
    expect(entries.filter(({ id }) => id === 'undo' || id === 'redo')).toMatchObject([
      { accelerator: 'CmdOrCtrl+Z', registerAccelerator: false },
      { accelerator: 'CmdOrCtrl+Shift+Z', registerAccelerator: false },
    ]);
  });

  test('no shortcut is used twice or takes a card key', () => {
    const keys = menuOn(platform).entries.flatMap(({ accelerator }) => accelerator ?? []);
    expect(new Set(keys).size).toBe(keys.length);
    for (const key of keys) expect(key).toMatch(/Ctrl|F\d+$/);
  });

  test('zoom answers to = and +, and to the keypad, and is listed once', () => {
    const keysOf = (zoom: string) => menuOn(platform).entries.filter(({ role }) => role === zoom);
    expect(keysOf('zoomIn')).toMatchObject([
      { accelerator: 'CmdOrCtrl+=' },
      { accelerator: 'CmdOrCtrl+Plus', visible: false },
      { accelerator: 'CmdOrCtrl+numadd', visible: false },
    ]);
    expect(keysOf('zoomOut')).toMatchObject([{}, { accelerator: 'CmdOrCtrl+numsub', visible: false }]);
  });

  test('the clipboard and Quit are there', () => {
    const roles = menuOn(platform).entries.map(({ role }) => role);
    expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste', 'quit']));
  });
});

test('F11 at the Console is for the Table', () => {
  const { done, entries } = menuOn('linux');
  entries.find(({ accelerator }) => accelerator === 'F11')?.click?.();
  expect(done).toEqual(['Table full screen']);
});

test("macOS turns the first menu into the application's, so File comes second", () => {
  const [first, second] = menuOn('darwin').menus;
  expect([first?.label, second?.label]).toEqual(['Turncard', '&File']);
});
