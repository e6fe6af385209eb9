import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, chromium, expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { electronBinary, hasDisplay } from '../../scripts/electron.js';
import { root } from '../../scripts/runtime.js';
import { Umpire } from '../browser/umpire';

const executablePath = electronBinary();
/** The executable that `npm run package` made. Where one is named, nothing here is skipped. */
const packaged = process.env.TURNCARD_PACKAGED;
const seasonFile = join(root, 'test/fixtures/campaign-1.turncard');

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async env({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'turncard-'));
    await use({ ...process.env, TURNCARD_DATA: folder });
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  },
  async app({ env }, use) {
    // Without a path, Playwright would set about downloading one.
    if (!executablePath) throw new Error("Electron's binary is not installed.");
    const app = await _electron.launch({ executablePath, args: [root], env });
    await use(app);
    await app.close();
  },
});

/** With a second display the Table opens at start too, so the windows come in either order. */
async function pageAt(path: string, context: { pages(): Page[] }): Promise<Page> {
  const find = () => context.pages().find((page) => URL.parse(page.url())?.pathname === path);
  await expect.poll(() => Boolean(find()), { timeout: 20_000 }).toBe(true);
  return find();
}

test.describe('from the checkout', () => {
  test.skip(!packaged && !executablePath, "Electron's binary is not installed. `npm start` downloads it.");
  test.skip(!packaged && !hasDisplay(), 'There is no display for Electron to open a window on.');

  test('the desktop app opens a confined Console and a Table, and obeys its menu', async ({ app }) => {
    const page = await pageAt('/console', app.context());
    await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
    const globals = await page.evaluate('[typeof require, typeof process, typeof turncard.onMenu]');
    expect(globals).toEqual(['undefined', 'undefined', 'function']);
    expect(await page.evaluate('window.open(location.href) === null')).toBe(true);

    await page.getByRole('button', { name: 'Open the Table' }).click();
    const table = await pageAt('/table', app.context());
    await expect(table.getByText('Turncard').first()).toBeVisible();
    expect(await table.evaluate('typeof turncard')).toBe('undefined');
    expect(app.windows()).toHaveLength(2);

    await app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('rules')?.click());
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('a second start hands its file to the first, which can export it again', async ({ app, env }) => {
    const page = await pageAt('/console', app.context());
    const second = spawn(executablePath, [root, seasonFile], { env, stdio: 'ignore' });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect(page.getByText('Imported "Café nights"')).toBeVisible({ timeout: 20_000 });

    const saved = join(env.TURNCARD_DATA, 'saved.turncard');
    await app.evaluate(({ session }, path) => {
      session.defaultSession.once('will-download', (_event, item) => item.setSavePath(path));
    }, saved);
    await page.getByRole('button', { name: 'Export', exact: true }).first().click();
    await expect.poll(() => existsSync(saved), { timeout: 20_000 }).toBe(true);
  });

  test('a crashed Console comes back on the same question', async ({ app }) => {
    const page = await pageAt('/console', app.context());
    const umpire = new Umpire(page);
    await umpire.startGame(['Ada']);
    await umpire.choose('0', 'Enter');
    const asking = await umpire.asking();
    // Playwright gives up on a page that has crashed, so the main process looks at it.
    const window = await app.browserWindow(page);
    await window.evaluate(async ({ webContents }) => {
      const loaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)));
      webContents.forcefullyCrashRenderer();
      await loaded;
    });
    const script = `document.querySelector('[aria-label=Prompt]')?.dataset.asking`;
    const shown = () =>
      window.evaluate(({ webContents }, code) => webContents.executeJavaScript(code), script);
    await expect.poll(shown, { timeout: 20_000 }).toBe(asking);
  });
});

test.describe('as packaged', () => {
  test.skip(!packaged, 'TURNCARD_PACKAGED names no packaged app.');

  // Its fuses shut out Playwright's launcher, so this comes in by Chromium's own debugging port.
  test('it opens the file that it was started with, using SQLite and a worker thread', async ({ env }) => {
    const app = spawn(packaged, ['--remote-debugging-port=0', seasonFile], {
      env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    });
    const ended = once(app, 'exit');
    let complaints = '';
    app.stderr.on('data', (text) => (complaints += text));
    try {
      await expect.poll(() => complaints, { timeout: 30_000 }).toMatch(/ws:\S+\s/);
      const browser = await chromium.connectOverCDP(complaints.match(/ws:\S+/)[0]);
      const page = await pageAt('/console', browser.contexts()[0]);
      await expect(page).toHaveURL(/#\/campaign\//, { timeout: 20_000 });
      expect(complaints).not.toContain('no worker could be started');
    } finally {
      app.kill();
      await ended;
    }
  });
});
