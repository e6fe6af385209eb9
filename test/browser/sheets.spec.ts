import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { rowsXml, workbook } from '../rules/derby/workbooks';
import { test } from './club';

const sheet = (name) => join(import.meta.dirname, '../fixtures/sheets', name);

test.use({ withTable: false });

test('the builder asks what a sheet leaves open: its encoding, its team, its columns and its attributes', async ({
  club,
}) => {
  const { page, button } = club;
  const importer = page.getByRole('dialog', { name: 'Import a team sheet' });
  const preview = importer.getByLabel('Preview');
  const use = button('Replace the team');
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  const readers = () => scripts.filter((url) => url.includes('sheet-file'));
  async function choose(file) {
    const chooser = page.waitForEvent('filechooser');
    await button('Choose a file').click();
    await (await chooser).setFiles(file);
  }

  await club.coach.startBout(async () => {
    await button('More teams').first().click();
    await button('New team').click();
    await page.getByRole('dialog', { name: 'Team builder' }).getByRole('button', { name: 'Import' }).click();
    expect(readers()).toEqual([]);

    await choose(sheet('polish-code-page.csv'));
    await expect(importer.getByRole('alert')).toContainText('encoding');
    await expect(use).toBeDisabled();
    await importer.getByRole('radio', { name: /windows-1250.*Łucja Żądło/ }).check();
    await expect(preview).toContainText('Łucja Żądło');
    expect(readers()).toHaveLength(1);

    await choose(sheet('two-teams.csv'));
    await expect(importer.getByRole('radio', { name: 'Harpies' })).toBeVisible();
    await expect(use).toBeDisabled();
    await importer.getByRole('radio', { name: 'Furies' }).check();
    await expect(preview.getByRole('row')).toHaveCount(7);

    // With a part of this size, the zip library would start a thread from a blob, which the page forbids.
    const rows = [
      ['Name', 'Soul', 'Speed', 'Strategy', 'Strength'],
      ['Wanda Workbook', 7, 7, 7, 7],
    ];
    const buffer = workbook({ Team: rowsXml(rows) + '<row/>'.repeat(100_000) });
    await choose({ name: 'team.xlsx', mimeType: 'application/octet-stream', buffer });
    await expect(preview).toContainText('Wanda Workbook');

    const numbered = readFileSync(sheet('number-becomes-name.csv'), 'utf8');
    await importer.getByLabel('Pasted cells').fill(numbered.replace('Alias', 'Known as'));
    await expect(importer.getByRole('alert')).toContainText('lacks a column for Name');
    await importer.getByLabel('Column for Name').selectOption('B (Known as)');
    await expect(preview).toContainText('Ada Boom #04');

    const roster = readFileSync(sheet('roster-without-attributes.csv'), 'utf8');
    await importer.getByLabel('Pasted cells').fill(roster.replace('id', 'No.'));
    await button('Take the names, and make up the attributes').click();
    await expect(importer.getByLabel('Cost')).toContainText('Legal');
    await use.click();
    await expect(page.getByLabel('Skater 12: name')).toHaveValue('Lu Nacy');
    await expect(page.getByLabel('Skater 12: number')).toHaveValue('12');
    await page.getByLabel('Skater 1: number').fill('007');
    await button('Save the team').click();
    await page.getByRole('article', { name: 'Newcomers' }).getByRole('button', { name: 'Pick' }).click();
  });
});
