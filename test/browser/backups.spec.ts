import { expect } from '@playwright/test';
import { allStay, test } from './club';

test('a game is deleted for good, a backup brings it back, and that is undone from the list', async ({
  club,
}) => {
  const { page, table, umpire, prompt, dialog, button } = club;
  const visit = (place) => page.evaluate((hash) => (location.hash = hash), place);
  const rows = page.getByRole('listitem');
  await umpire.startGame(['Ada']);
  await allStay(umpire, 1);
  await umpire.turns('K 5');
  const game = new URL(page.url()).hash;
  const asked = await prompt.textContent();

  await visit('#/backups');
  await button('Back up now').click();
  await expect(rows).toContainText([/Made by hand.*1 game.*Last played: Bog-A-Ten/]);
  await button('‹ Home').click();
  await button('More for').click();
  await button(/^Delete$/).click();
  await expect(button('Undo')).toBeVisible();

  await visit('#/bin');
  await expect(rows).toContainText([/Bog-A-Ten game.*Deleted (today|yesterday) at/]);
  await button('Empty the bin').click();
  await dialog.getByRole('button', { name: 'Delete all for good' }).click();
  await expect(page.getByText('The bin is empty.')).toBeVisible();

  async function restore(why) {
    await visit('#/backups');
    await rows.filter({ hasText: why }).getByRole('button', { name: 'Restore' }).click();
    await button('Restore this backup').click();
    await expect(dialog).toBeHidden();
  }
  await restore('Made by hand');
  await visit(game);
  await expect(prompt).toHaveText(asked);
  await expect(table.locator('[data-revision]')).toBeVisible();

  await restore('Before a restore');
  await visit(game);
  await expect(page.getByRole('alert')).toHaveText('There is no such game.');
});
