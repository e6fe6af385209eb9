import { expect } from '@playwright/test';
import { Client } from '../host/client';
import { allStay, test } from './club';
import { dealtTo } from './coach';

test.use({ withTable: false });

test('cards turned early wait beside their crew, through a reload, until they are due or thrown away', async ({
  club,
}) => {
  const { page, umpire, prompt, log, button } = club;
  const waiting = (name) => page.getByLabel(`Waiting for ${name}`).getByRole('img', { name: /./ });
  await umpire.startGame(['Ada', 'Bertie', 'Cleo']);
  await allStay(umpire, 3);

  await page.keyboard.press('Tab');
  await expect(page.getByRole('heading', { name: 'Early cards for Bertie' })).toBeVisible();
  await page.keyboard.type('4h9');
  await button('Type early for seat 3').click();
  await page.keyboard.type('a');
  await page.reload();
  await expect(waiting('Bertie')).toHaveText(['4', '9']);

  await umpire.turns('3');
  await expect(log).toContainText('Bertie turns 4♥');
  await expect(prompt).toContainText('Spades?');
  await umpire.answered(() => button(/Not spades/).click());
  await expect(log).toContainText('Cleo turns A in deep water');
  await expect(button('Shoe: 75')).toBeVisible();

  await button('Throw all away').click();
  await expect(button('Shoe: 74')).toBeVisible();
  await expect(waiting('Bertie')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(waiting('Bertie')).toHaveText(['9']);

  await page.keyboard.press('Shift+Tab');
  await expect(page.locator('button:focus')).toHaveCount(1);
});

test('a Console that the room sees keeps a lone coach covered, until the hand is asked for', async ({
  club,
}) => {
  const { page, host, coach, prompt, log, button } = club;
  const { port, searchParams } = new URL(host.urls.console);
  const other = await Client.open(port, searchParams.get('token'));
  await other.request('prefer', { preferences: { consoleInRoom: true, highContrast: true } });
  await other.leave();
  await coach.startBout(async () => {
    await dealtTo(page, 'home');
    await page.getByLabel('Who plays the away team').getByLabel('Bot').check();
    await dealtTo(page, 'away');
  });

  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Not taken: Enter');
  await expect(prompt).toContainText('the whole room can see');
  await expect(page.getByLabel('Line-up')).toBeHidden();
  await button('Show it to the room').click();
  await coach.coachUntil(({ purpose }) => ['strategist', 'lay'].includes(purpose));
  await expect(page.getByRole('img', { name: /[♠♥♦♣]/ })).toHaveCount(0);
  await expect(button('Hint')).toBeHidden();
  await coach.lookUp();
  await page.keyboard.press('y');
  await expect(page.getByRole('group', { name: 'Your hand' }).getByRole('button')).toHaveCount(10);

  await expect(log).toBeHidden();
  await button(/^Log$/).click();
  await expect(log).toContainText('Jam 1');

  await test.step("with no Table, it takes the Table's theme and overlays", async () => {
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await page.keyboard.press('Alt+b');
    await expect(page.locator('[data-overlay=blank]')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Alt+r');
    await expect(page.locator('[data-overlay=rule]')).toContainText('Published');
    await button('Take it down').click();
    await expect(page.locator('[data-overlay]')).toBeHidden();
  });
});
