import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { allStay, test } from './club';
import { promptOf } from './umpire';

test('a game is listed, renamed, deleted, restored and continued with a recap', async ({ club }) => {
  const { page, table, umpire, prompt, dialog, button } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await allStay(umpire, 2);
  await umpire.turns('K 5 3 8');
  await page.reload();
  await expect(prompt).toContainText('Ada: turn 3 more cards');
  const address = page.url();
  await button('Home').click();
  await expect(table.getByText('The game will appear here')).toBeVisible();
  await page.goto('about:blank');
  await page.goto(address);
  await expect(prompt).toContainText('Ada: turn 3 more cards');
  await button('Home').click();

  await button('More for').click();
  await button('Rename').click();
  await dialog.getByLabel('Name').fill('Friday');
  await page.keyboard.press('Enter');
  const tile = page.getByRole('listitem', { name: 'Friday' });
  await expect(tile).toContainText('Turn 1: Ada, Bertie');
  await expect(tile).toContainText('Last played just now');
  await expect(tile.getByRole('img')).toBeVisible();

  await button('More for').click();
  await tile.getByRole('button', { name: 'Delete' }).click();
  await expect(tile).toBeHidden();
  await button('Bin').click();
  await button('Restore').click();
  await button('Home').click();

  await button('Continue').first().click();
  await expect(dialog).toContainText('Ada turns K in deep water: a Tylosaur!');
  await expect(dialog).toContainText('Have the cards been shuffled since?');
  await button('No, 74 are left').click();
  await expect(button('Shoe: 74')).toBeVisible();
  await button('Home').click();
  await button('Continue').first().click();
  await button('Yes, we have shuffled').click();
  await expect(button('Shoe: 78')).toBeVisible();
  await expect(promptOf(table)).toContainText('Ada: turn 3 more cards');
});

test('set-up explains the shoe, refuses twin names and keeps what was typed', async ({ club }) => {
  const { page, prompt, button, crew } = club;
  await button('New game').click();
  await expect(page.getByText('pull out both aces of spades')).toBeVisible();
  await page.keyboard.type('Ada\nada\n\n', { delay: 20 });
  await expect(page.getByRole('alert')).toHaveText('There is already a crew called Ada.');

  await page.getByLabel('Name of crew 2').fill('');
  await page.getByLabel('Colour of crew 2').selectOption('red');
  await expect(page.getByLabel('Colour of crew 1')).toHaveValue('blue');
  await page.getByLabel('Short evening').check();
  await expect(page.getByLabel('Stones a turn', { exact: true })).toHaveValue('5');
  await page.getByLabel('Swimming').uncheck();
  await button('Start the game').click();
  await expect(prompt).toContainText('Ada: choose your course');
  await expect(crew('2 Red')).toBeVisible();
  await expect(button('Swim')).toBeHidden();
});

test('set-up offers Club night, whose rules are switched one by one, and says who starts where', async ({
  club,
}) => {
  const { page, button } = club;
  const presets = page.getByRole('radiogroup', { name: 'Way to play' });
  await button('New game').click();
  await expect(presets.getByRole('radio', { checked: true })).toHaveAccessibleName('Club night');
  await expect(page.getByRole('group', { name: 'Who starts where' })).toContainText(/1 Red\s*2 Blue/);

  await page.getByLabel('Dig deeper').uncheck();
  await page.getByLabel('Swimming').uncheck();
  await expect(presets.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(page.getByLabel('Full steam')).toBeChecked();
  await presets.getByRole('radio', { name: 'Classic' }).check();
  await expect(page.getByLabel('Full steam')).not.toBeChecked();
  await expect(page.getByLabel('Swimming')).not.toBeChecked();
});

test('in a browser the Table opens at its own address, and a bad link says so', async ({ club }) => {
  const { page, host, button } = club;
  const [popup] = await Promise.all([page.waitForEvent('popup'), button('Open the Table').click()]);
  await expect(popup).toHaveURL(host.urls.table);
  await popup.goto(`${host.urls.table}x`);
  await expect(popup.getByRole('alert')).toContainText('This link is not valid.');
});

test('a damaged file is set aside, and the backup brings the game back', async ({ club }) => {
  const { page, host, umpire, button } = club;
  await umpire.startGame(['Ada']);
  await host.kill();
  await host.start();
  await host.kill();
  for (const file of ['turncard.db', 'turncard.db-wal'])
    writeFileSync(join(host.folder, file), 'x'.repeat(9000));
  await page.goto((await host.start()).urls.console);
  await expect(page.getByRole('alert')).toContainText('set aside');
  await button('Restore the backup').click();
  await expect(page.getByText('Turn 1: Ada')).toBeVisible();
});
