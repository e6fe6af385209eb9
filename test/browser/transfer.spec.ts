import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './club';
import { ServedHost } from './served';

test.use({ withTable: false });

const season = readFileSync(join(import.meta.dirname, '../fixtures/campaign-1.turncard'), 'utf8');

const filesOf = ({ urls }, path, body?) => {
  const { origin, searchParams } = new URL(urls.console);
  const headers = { Authorization: `Bearer ${searchParams.get('token')}` };
  return fetch(`${origin}/files/${path}`, { method: body ? 'POST' : 'GET', headers, body });
};

test('a file is refused with its cause, imported, brought forward, and merged once its conflicts are settled', async ({
  club,
}) => {
  const { page, host, dialog } = club;
  const { campaign, games } = JSON.parse(season).content;
  const stored = async () => (await (await filesOf(host, `campaign/${campaign.id}`)).json()).content;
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
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Café nights');

  await choose(season);
  await expect(dialog).toContainText('brought up to date');
  await expect(dialog.getByLabel('From the file')).toContainText(games[1].name);
  await dialog.getByRole('button', { name: 'OK' }).click();
  expect((await stored()).games.map(({ id }) => id)).toEqual(games.map(({ id }) => id));

  const elsewhere = await new ServedHost().start();
  const there = await elsewhere.umpire();
  await filesOf(elsewhere, 'campaign', season);
  for (const [umpire, rank, points] of [
    [await host.umpire(), '3', [4, 2]],
    [there, '9', [9, 1]],
  ]) {
    await umpire.request('open', { game: games[1].id });
    await umpire.turns(rank);
    const amendment = { do: 'revise', terms: { ...campaign.plan.seasons[0], points } };
    await umpire.request('amend-campaign', { campaign: campaign.id, amendment });
    await umpire.leave();
  }
  const carried = await (await filesOf(elsewhere, `campaign/${campaign.id}`)).text();
  await elsewhere.remove();
  await choose(carried);
  const merge = dialog.getByRole('button', { name: 'Merge' });
  await expect(merge).toBeDisabled();
  await dialog
    .getByRole('group', { name: /points/ })
    .getByLabel(/In the file.*9, 1/)
    .check();
  await dialog
    .getByRole('group', { name: games[1].name })
    .getByLabel(/On this machine/)
    .check();
  await merge.click();
  await expect(dialog).toContainText('The other copy is in the bin.');
  const merged = await stored();
  expect(merged.campaign.plan.seasons[0].points).toEqual([9, 1]);
  expect(merged.games[1].entries.at(-1).input.value.rank).toBe('3');
});
