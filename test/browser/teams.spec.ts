import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './club';

const sheet = (name) => join(import.meta.dirname, '../fixtures/sheets', name);

test('a team is imported, changed by keyboard, kept, exported, and skates in the major league', async ({
  club,
}) => {
  const { page, button, table } = club;
  const builder = page.getByRole('dialog', { name: 'Team builder' });
  const importer = page.getByRole('dialog', { name: 'Import a team sheet' });
  const tile = page.getByRole('article', { name: '=Pier Sirens' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await club.coach.startBout(async () => {
    await button('More teams').first().click();
    await button('New team').click();
    await builder.getByRole('button', { name: 'Make up a team' }).click();
    await expect(builder.getByLabel('Cost')).toContainText(/(49|50) of 50.*Legal/);

    await builder.getByRole('button', { name: 'Import' }).click();
    await importer.getByLabel('Pasted cells').fill(readFileSync(sheet('bad-speed.csv'), 'utf8'));
    await expect(importer.getByRole('alert')).toContainText('Row 4, column D (Speed)');
    const chooser = page.waitForEvent('filechooser');
    await button('Choose a file').click();
    await (await chooser).setFiles(sheet('european-excel.csv'));
    await importer.getByLabel('windows-1252').check();
    await expect(importer.getByLabel('Preview')).toContainText('Señorita Smash');
    await button('Replace the team').click();
    await expect(builder.getByLabel('Cost')).toContainText(/54 of 50.*4 over/);

    await builder.getByLabel('Team name').fill('=Pier Sirens');
    await builder.getByLabel('Skater 1: Soul', { exact: true }).focus();
    await press('5', 'ArrowRight', 'j', 'ArrowDown', '1', '0', 'Escape');
    await button('Open the draft').click();
    await expect(builder.getByLabel('Team name')).toHaveValue('=Pier Sirens');
    await press('Control+Enter');
    await expect(tile).toContainText('57 of 50');
    await expect(tile.getByRole('button', { name: 'Pick' })).toBeDisabled();

    const download = page.waitForEvent('download');
    await tile.getByRole('button', { name: 'Export' }).click();
    const csv = readFileSync(await (await download).path(), 'utf8');
    expect(csv).toContain("Annie Phylactic,Skater,5,11,10,5,,'=Pier Sirens,Sirens,#");
    expect(csv).toContain('Belle E. Dancer,Skater,8,10,7,7');
    expect(csv).toContain('Doc Wheels,Medic');

    await tile.getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
    await expect(tile).toBeVisible();
    await press('Escape');
    await page.getByLabel('Major').check();
    await button('More teams').first().click();
    await tile.getByRole('button', { name: 'Pick' }).click();
  });
  await expect(table.getByText('Sirens').first()).toBeVisible();
});
