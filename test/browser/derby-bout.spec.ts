import { expect } from '@playwright/test';
import { howMany } from '../length';
import { test } from './club';
import { dealtTo } from './coach';
import { promptOf } from './umpire';

test('a real deck plays a dealt one to a result, through a crash in the middle of a block', async ({
  club,
}) => {
  test.setTimeout(300_000);
  const { page, table, coach, prompt, host, dialog } = club;
  for (const screen of [page, table]) await screen.emulateMedia({ reducedMotion: 'reduce' });
  await coach.startBout(async () => {
    await dealtTo(page, 'away');
    await page.getByLabel('2 jams').check();
    await page.getByLabel('Rounds in a jam', { exact: true }).fill(howMany({ short: '2', long: '3' }));
  });

  const { key } = await coach.coachUntil(({ purpose }) => purpose.endsWith('-card'));
  await expect(table.getByLabel('Block').getByRole('img')).toHaveAccessibleName('a card yet to be turned');
  await host.kill();
  await expect(table.getByText('Reconnecting')).toBeVisible();
  await host.start();
  for (const screen of [page, table]) {
    await expect(screen.getByText('Reconnecting')).toBeHidden();
    await expect(promptOf(screen)).toHaveAttribute('data-question', key);
  }
  await coach.coachUntil(({ purpose }) => !purpose.endsWith('-card') && purpose !== 'foul');
  await expect(club.log).toContainText(/dodges|jostles|stops|knocks/);

  await coach.coachUntil(({ purpose }) => purpose === 'break');
  await expect(table.getByLabel('Jam summary')).toContainText('Jam 1');
  await page.getByRole('region', { name: 'Warriors' }).getByRole('button').first().click();
  await dialog.getByLabel('Bot').click();
  await page.keyboard.press('Escape');
  while (await coach.coachOne());

  await expect(prompt).toContainText(/win, \d+ to \d+!|A draw/);
  await expect(promptOf(table)).toContainText(/win, \d+ to \d+!|A draw/);
  for (const screen of [page, table]) await expect(screen.getByLabel('Box score')).toContainText('Pts');
  expect(await host.check()).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
});
