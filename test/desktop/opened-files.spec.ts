import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as usualExpect } from '@playwright/test';
import { test } from '../browser/club';

test.use({ withTable: false });

// An import starts a thread, and replays every game.
const expect = usualExpect.configure({ timeout: 20_000 });

const season = readFileSync(join(import.meta.dirname, '../fixtures/campaign-1.turncard'), 'utf8');

/** What the preload gives the page, with one file already waiting. `openWithApp` is a double click on more. */
function mockBridge(first) {
  const waiting = [first];
  let tell = () => {};
  window.openWithApp = (files) => {
    waiting.push(...files);
    tell();
  };
  window.turncard = {
    onMenu() {},
    onKey() {},
    onFileWaiting: (listener) => (tell = listener),
    async takeFile() {
      const file = waiting.shift();
      return file ? { name: file.name, bytes: new TextEncoder().encode(file.text) } : null;
    },
  };
}

test('files opened with the app are imported in turn, and wait for any dialog', async ({ club }) => {
  const { page, dialog, button } = club;
  const lastWeek = JSON.parse(season);
  lastWeek.content.games.pop();
  await page.addInitScript(mockBridge, { name: 'Last week.turncard', text: JSON.stringify(lastWeek) });
  await page.reload();
  await expect(page.getByText('Imported "Café nights", with 1 game.')).toBeVisible();
  await expect(page).toHaveURL(/#\/campaign\//);

  await page.keyboard.press('?');
  await expect(dialog).toBeVisible();
  await page.evaluate(
    (files) => window.openWithApp(files),
    [
      { name: 'Tuesday.turncard', text: season },
      { name: 'Torn.turncard', text: season.slice(0, 500) },
    ],
  );
  await expect(page.getByText('Tuesday.turncard is waiting')).toBeVisible();
  await expect(page).toHaveURL(/#\/campaign\//);
  await page.keyboard.press('Escape');

  await expect(dialog.getByLabel('From the file')).toContainText('game 2');
  await button('OK').click();
  await expect(dialog).toContainText(/Torn\.turncard.*cut off/);
  await button('OK').click();
  await expect(page.getByLabel('Campaigns')).toContainText('Café nights');
});
