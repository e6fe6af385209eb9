import { expect } from '@playwright/test';
import { test } from './club';

test.describe('with bots that would take a minute over each answer', () => {
  test.use({ pace: 60_000 });

  test('quick play is one click, and has odds, hints and bots that can be paused and skipped', async ({
    club,
  }) => {
    const { page, table, umpire, prompt, button, dialog } = club;
    await button('Quick play: Bog-A-Ten').click();
    await expect(page.getByLabel('Odds')).toContainText('Surviving the temple2%');
    await expect(table.getByText('choose your course')).toBeVisible();
    await expect(table.getByLabel('Odds')).toBeHidden();

    await button('Settings').click();
    await dialog.getByLabel('On the Table too').check();
    await page.keyboard.press('Escape');
    await expect(table.getByLabel('Odds')).toBeVisible();
    await page.keyboard.press('v');
    await expect(table.getByLabel('Hint', { exact: true })).toContainText(/^Search .+(: that|; that) /);
    // The board and the prompt show the hint's route. Choosing another puts the hint away.
    await expect(page.getByRole('note', { name: 'Hint' })).toContainText(/^Search /);
    await page.keyboard.press('7');
    await expect(button('Do that')).toBeHidden();
    await expect(prompt.getByRole('button', { name: '7 Exit' })).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('v');
    await expect(button('Do that')).toBeVisible();
    await expect(prompt.getByRole('button', { name: '7 Exit' })).toHaveAttribute('aria-pressed', 'false');
    await umpire.answered(() => button('Do that').click());

    await page.keyboard.press('z');
    await expect(prompt).toContainText('The bots are paused');
    await page.keyboard.press('Enter');
    await expect(prompt).toContainText('Red: turn an encounter card');
    await umpire.undo();
    await expect(prompt).toContainText('Red: choose your course');

    await button('Home').click();
    await button('Quick play: Hell on Eight Wheels').click();
    await page.keyboard.press('Shift');
    await button('Hint').click();
    await umpire.answered(() => button('Do that').click());
    await expect(prompt).toContainText('The bot is playing');
  });
});

test('a challenge is met, its best is kept, and it can be played again', async ({ club }) => {
  const { page, umpire, prompt, button, dialog } = club;
  await page.getByLabel('Your cards').selectOption('real');
  await button('Challenges').click();
  await dialog.getByLabel('Limp home').getByRole('button').click();
  await expect(page.getByRole('complementary')).toContainText('Reach the exit');
  for (let turn = 0; ; turn++) {
    await umpire.choose('Enter');
    if (!(await umpire.asking())) break;
    await umpire.turns(String(2 + (turn % 8)));
  }
  await expect(prompt).toContainText('Challenge met, and your best yet! Out in');
  await button('Try the same deal').click();
  await expect(prompt).toContainText('choose your course');
  await button('Home').click();
  await button('Challenges').click();
  await expect(dialog.getByLabel('Limp home')).toContainText(/Out in \d+ turns, with 3 men/);
});

test('house rules are tried by bots, and plotted beside Classic', async ({ club }) => {
  const { page, button } = club;
  await button('New game').click();
  await page.getByLabel('Short evening').check();
  await button('Make some house rules').click();
  await button('Try these house rules').click();
  await page.getByLabel('Games', { exact: true }).selectOption('50 games');
  const said = await page.getByText('On average a game takes').textContent();
  const [ours, classic] = said.match(/[\d.]+/g).map(Number);
  expect(ours).toBeLessThan(classic);
  await expect(page.getByLabel('Wins by seat').getByRole('img')).toHaveCount(4);
  await expect(page.getByLabel('Length in turns').getByRole('img').first()).toBeVisible();
});
