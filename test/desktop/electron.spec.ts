import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import type { ElectronApplication, Page } from '@playwright/test';
import { electronBinary, hasDisplay } from '../../scripts/electron.js';

const executablePath = electronBinary();

test.skip(!executablePath, "Electron's binary is not installed. `npm start` downloads it where it can.");
test.skip(!hasDisplay(), 'There is no display for Electron to open a window on.');

/** With a second display the Table opens at start too, so the windows come in either order. */
async function windowAt(app: ElectronApplication, path: string): Promise<Page> {
  const find = () => app.windows().find((page) => URL.parse(page.url())?.pathname === path);
  await expect.poll(() => Boolean(find()), { timeout: 20_000 }).toBe(true);
  const page = find();
  if (!page) throw new Error(`The window at ${path} has closed.`);
  return page;
}

test('the desktop app opens a confined Console and a Table, and obeys its menu', async () => {
  const dataFolder = mkdtempSync(join(tmpdir(), 'turncard-'));
  const app = await _electron.launch({
    executablePath,
    args: [join(import.meta.dirname, '../..')],
    env: { ...process.env, TURNCARD_DATA: dataFolder },
  });
  try {
    const consolePage = await windowAt(app, '/console');
    await expect(consolePage.getByRole('button', { name: 'New game' })).toBeVisible();
    expect(await consolePage.evaluate('[typeof require, typeof process, typeof turncard.onMenu]')).toEqual([
      'undefined',
      'undefined',
      'function',
    ]);
    expect(await consolePage.evaluate('window.open(location.href) === null')).toBe(true);

    await consolePage.getByRole('button', { name: 'Open the Table' }).click();
    const tablePage = await windowAt(app, '/table');
    await expect(tablePage.getByText('Turncard').first()).toBeVisible();
    expect(await tablePage.evaluate('typeof turncard')).toBe('undefined');
    expect(app.windows()).toHaveLength(2);

    await consolePage.evaluate('turncard.onMenu((command) => (window.heard = command))');
    await app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('rules')?.click());
    await expect.poll(() => consolePage.evaluate('window.heard')).toBe('rules');
  } finally {
    await app.close();
    rmSync(dataFolder, { recursive: true, force: true });
  }
});
