import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './club';

test.use({ withTable: false });

const season = readFileSync(join(import.meta.dirname, '../fixtures/campaign-1.turncard'), 'utf8');

test('a file is refused with its cause, imported, and replaces nothing without asking', async ({ club }) => {
  const { page, host, dialog } = club;
  const { origin, searchParams } = new URL(host.urls.console);
  const headers = { Authorization: `Bearer ${searchParams.get('token')}` };
  const { campaign, games } = JSON.parse(season).content;
  const stored = async () =>
    (await (await fetch(`${origin}/files/campaign/${campaign.id}`, { headers })).json()).content;
  async function choose(text) {
    await page.evaluate(() => (location.hash = '#/'));
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    const file = {
      name: 'Tuesday.turncard',
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(text),
    };
    await (await choosing).setFiles(file);
  }

  await choose(season.slice(0, 500));
  await expect(dialog).toContainText('cut off');
  await dialog.getByRole('button', { name: 'OK' }).click();

  const lastWeek = JSON.parse(season);
  lastWeek.content.games.pop();
  await choose(JSON.stringify(lastWeek));
  await expect(page.getByText('Imported "Café nights", with 1 game.')).toBeVisible();

  await choose(season);
  await expect(dialog.getByLabel('On this machine')).toContainText('1 game');
  await expect(dialog.getByLabel('In the file')).toContainText(/Newer.*2 games/);
  expect((await stored()).games).toHaveLength(1);
  await dialog.getByRole('button', { name: 'Replace' }).click();
  await expect(page.getByText('What it replaced is in the bin.')).toBeVisible();
  expect((await stored()).games.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
});
