import { expect } from '@playwright/test';
import { doubleTap, reaction } from '../../protocol/limits';
import { test } from './club';
import { promptOf } from './umpire';

test('the example game is not offered without its flag', async ({ club: { page, button, dialog } }) => {
  await expect(page.getByText('Hell on Eight Wheels').first()).toBeVisible();
  await expect(page.getByText('One More')).toHaveCount(0);
  await button('Rules').click();
  await expect(dialog).toContainText('Bog-A-Ten');
  await expect(dialog).not.toContainText('One More');
});

test.describe('with --example', () => {
  test.use({ flags: ['--example'] });

  test('real cards, dealt cards on a phone and a bot play a game, which is corrected, replayed and saved', async ({
    club,
  }) => {
    const { page, table, prompt, umpire, button, dialog, log } = club;
    await button('Play One More').click();
    await button('Add a player').click();
    for (const [i, name] of ['Ada', 'Bertie', 'Cleo'].entries())
      await page.getByLabel(`Name of player ${i + 1}`).fill(name);
    await page.getByRole('radiogroup', { name: 'Cards for player 2' }).getByLabel('App deals').check();
    await page.getByRole('radiogroup', { name: 'Who plays player 3' }).getByLabel('Bot').check();
    await button('Start the game').click();
    await expect(prompt).toContainText('Ada');
    const phone = await club.phone(1);
    const cardsOn = (screen) => screen.getByRole('group', { name: 'The row' }).getByRole('img');

    await test.step('typed cards show on every screen, and undo takes one back', async () => {
      await umpire.turns('5');
      await umpire.choose('y');
      await umpire.turns('9');
      await umpire.undo();
      await umpire.turns('6');
      for (const screen of [page, table, phone]) await expect(cardsOn(screen)).toHaveText([/5/, /6/]);
      await expect(promptOf(table)).toContainText('one more, or bank?');
      await umpire.choose('n');
      await expect(log).toContainText('Ada banks 2 points.');
    });

    await test.step('a correction changes the score', async () => {
      await log.locator('li', { hasText: 'Ada turns 6' }).getByLabel('Correct this').click();
      await dialog.getByRole('group').waitFor();
      await page.keyboard.press('k');
      await expect(dialog).toContainText('2 points → 3 points');
      await dialog.getByText('Correct it').click();
      await expect(log).toContainText('Ada banks 3 points.');
    });

    for (const round of [1, 2, 3]) {
      if (round > 1) {
        await expect(prompt).toContainText(/Ada.*turn a card/);
        // Any sooner, and the key would be taken as meant for the question that the phone answered.
        await page.waitForTimeout(reaction);
        await umpire.turns('K');
        await umpire.choose('n');
      }
      await phone.getByRole('button', { name: /Turn/ }).tap();
      await phone.getByRole('button', { name: /^Bank/ }).waitFor();
      // Any sooner, and it would be the second half of a double tap.
      await phone.waitForTimeout(doubleTap);
      await phone.getByRole('button', { name: /^Bank/ }).tap();
      await expect(log.getByText('Bertie banks')).toHaveCount(round);
    }
    await expect(prompt).toContainText('The game goes to');
    await expect(log.getByText(/Cleo (banks|is bust)/)).toHaveCount(3);
    await expect(table.getByText('7 points').first()).toBeVisible();

    const [report] = await Promise.all([page.waitForEvent('download'), button('Save a report').click()]);
    expect(Buffer.concat(await (await report.createReadStream()).toArray()).toString()).toContain('7 points');
    await prompt.getByText('Watch the replay').click();
    await expect(promptOf(table)).toHaveText(/Replay.*Round 1 of 3/);
    await page.keyboard.press('ArrowRight');
    await expect(cardsOn(table)).toHaveText([/5/]);
    expect(await club.host.check()).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
  });
});
