import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { allStay, test } from './club';

test('house rules are made, exported, imported and played, and a game keeps its own copy', async ({
  club,
}) => {
  const { umpire, page, dialog, button, log, table } = club;
  async function importFile(text) {
    const chooser = page.waitForEvent('filechooser');
    await button('Import house rules').click();
    await (
      await chooser
    ).setFiles({ name: 'rules.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }
  const kept = page.getByLabel('House rules', { exact: true }).getByRole('option');

  await umpire.startGame(['Ada'], async () => {
    await button('Make some house rules').click();
    await dialog.getByLabel('Name of the house rules').fill('Tuesday');
    await dialog.getByLabel('Creatures').check();
    await button('Add a creature').click();
    await dialog.getByLabel('Name of the creature').fill('Kraken');
    const hits = dialog.getByLabel('Hits', { exact: true });
    await hits.fill('');
    await dialog.getByLabel('Encounter table').check();
    await button('Save and use').click();
    await expect(page.getByRole('alert')).toContainText('The hits of Kraken must be');
    await expect(hits).toBeFocused();
    await expect(hits).toHaveAttribute('aria-invalid', 'true');
    await hits.fill('25');
    await dialog.getByLabel('Hits of the Tylosaur', { exact: true }).fill('30');
    await dialog.getByLabel('Encounter table').check();
    await button('9 by suit').click();
    await dialog.getByLabel('9♣, deep').selectOption('Kraken');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('alert')).toHaveText('"Tuesday" is not saved yet. It is kept as a draft.');
    await button('Make some house rules').click();
    await expect(dialog).toContainText('Your unsaved draft is restored.');

    const download = page.waitForEvent('download');
    await button('Export').click();
    const exported = readFileSync(await (await download).path(), 'utf8');
    await button('Save and use').click();
    await expect(kept).toHaveText(['No house rules', 'Tuesday']);

    await importFile(exported.replace(/"version":\d+/, '"version":7'));
    await expect(page.getByRole('alert')).toContainText('from a newer release');
    await importFile(exported.replace('Tuesday', 'Wednesday'));
    await expect(kept).toHaveText(['No house rules', 'Tuesday', 'Wednesday']);
    await expect(page.getByRole('alert')).toHaveText('"Wednesday" is imported, and chosen for this game.');
    await importFile('{}');
    await expect(page.getByRole('alert')).toHaveText('That is not a Turncard file.');
  });
  expect(await page.getByRole('alert').count()).toBe(0);

  await button('Home').click();
  await button('New game').click();
  await page.getByLabel('House rules', { exact: true }).selectOption('Wednesday');
  await button('Edit the house rules').click();
  await button('Delete').click();
  await expect(dialog).toBeHidden();
  await button('Undo').click();
  await button('Edit the house rules').click();
  await expect(dialog.getByLabel('Name of the house rules')).toHaveValue('Wednesday');
  await button('Delete').click();
  await expect(kept).toHaveText(['No house rules', 'Tuesday']);
  await button('Home').click();
  await button('Continue').first().click();
  await button('Yes, we have shuffled').click();

  await allStay(umpire, 1);
  await umpire.turns('9c');
  await expect(table.getByLabel('Kraken')).toContainText('25 hits');
  await umpire.turns('k 9r');
  await umpire.choose('Enter');
  await umpire.turns('2 2 2 2');
  await expect(log).toContainText(/(25|30): (Ada kills )?the (Kraken|Tylosaur)/);
  await button('Creatures').click();
  await expect(dialog.getByLabel('Kraken')).toContainText('Deep: 9♣');
  await expect(dialog.getByLabel('Tylosaur')).toContainText('30 hits');
});
