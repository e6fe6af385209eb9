import { expect } from '@playwright/test';
import { allStay, test } from './club';
import { promptOf } from './umpire';

test('a host killed in mid-fight brings both screens back on the same question', async ({ club }) => {
  const { page, table, umpire, prompt, log, host } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await allStay(umpire, 2);
  await umpire.turns('K 5 3 8 8');
  await expect(promptOf(table)).toContainText('Ada: turn 2 more cards');
  const asking = await umpire.asking();

  await host.kill();
  for (const screen of [page, table]) await expect(screen.getByText('Reconnecting')).toBeVisible();
  await page.keyboard.press('2');
  await expect(page.getByText('not connected')).toBeVisible();
  await host.start();

  for (const screen of [page, table]) {
    await expect(screen.getByText('Reconnecting')).toBeHidden();
    await expect(promptOf(screen)).toContainText('Ada: turn 2 more cards');
    await expect(screen.getByLabel('Fight').getByRole('img', { name: '8', exact: true })).toHaveCount(2);
  }
  expect(await umpire.asking()).toBe(asking);

  await umpire.turns('7 7');
  await expect(log).toContainText('18 + 30 = 48 does not beat 48');
  await expect(promptOf(table)).toContainText('Ada: turn a card for the Tylosaur');

  await test.step('undo and redo reach across the restart', async () => {
    for (let i = 0; i < 9; i++) await umpire.choose('Control+z');
    await expect(prompt).toContainText('Ada: choose your course');
    await expect(club.button('Undo')).toBeDisabled();
    await host.kill();
    await expect(page.getByText('Reconnecting')).toBeVisible();
    await host.start();
    await expect(page.getByText('Reconnecting')).toBeHidden();
    for (let i = 0; i < 9; i++) await umpire.choose('Control+Shift+z');
    await expect(promptOf(table)).toContainText('Ada: turn a card for the Tylosaur');
  });
  expect(await host.check()).toMatchObject({ ok: true, answers: 9 });
});
