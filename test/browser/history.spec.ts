import { expect } from '@playwright/test';
import { seeded } from '../../engine/random';
import { shippedTeams } from '../../games/derby/rules/setup';
import { beginSeason } from '../host/seasons';
import { Client } from '../host/client';
import { test } from './club';
import { promptOf } from './umpire';

const ada = '<img src=x> Ada';

/** Plays through a socket while the pages are away, which is much quicker than typing. */
async function staged({ host, page, table }, place, play) {
  for (const screen of [page, table]) {
    await screen.goto('about:blank');
    await screen.emulateMedia({ reducedMotion: 'reduce' });
  }
  const url = new URL(host.urls.console);
  const umpire = await Client.open(url.port, url.searchParams.get('token'));
  await play(umpire);
  const { id } = umpire.game;
  await umpire.request('close');
  await umpire.leave();
  await Promise.all([page.goto(`${host.urls.console}#/${place}/${id}`), table.goto(host.urls.table)]);
}

/** Ada's volley falls one short in the first turn, and that damage loses her a long, quiet game. */
async function lostByOneCard(umpire) {
  const quietly = () => (umpire.asking.question.for === 'move' ? umpire.stay() : umpire.turns('2'));
  await umpire.create({
    crews: [
      { name: ada, colour: 'red', cards: 'real' },
      { name: 'Bertie', colour: 'blue', cards: 'real' },
    ],
  });
  await umpire.stay();
  await umpire.turns('K 5 3 8 8 7 7 9');
  while (umpire.view.turn < 42) await quietly();
  await umpire.stay();
  await umpire.command({ do: 'call-time' });
  while (umpire.asking) await quietly();
}

/** Opens the saved file in place of the Table, and makes sure that it stands alone. */
async function savedReport({ page, table, button }, file) {
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save a report').click()]);
  await download.saveAs(file);
  await table.goto(`file://${file}`);
  await expect(table.locator('script, link, [src], [href]')).toHaveCount(0);
  await expect(table.getByRole('contentinfo')).toContainText('unofficial');
  return table;
}

test('a finished game is corrected from its log, replayed, played on from and reported', async ({
  club,
}, testInfo) => {
  const { page, table, prompt, button, host } = club;
  // Finding these by role is slow beside so long a log.
  const [log, dialog] = [page.getByLabel('Log', { exact: true }), page.locator('dialog')];
  await staged(club, 'game', lostByOneCard);
  await expect(prompt).toContainText('Bertie wins');

  await test.step('a card of the first turn changes the result, and undo puts it back', async () => {
    await log.getByText('Show earlier').click();
    await log.locator('li', { hasText: 'Retainer 3' }).getByLabel('Correct this').click();
    await dialog.getByRole('group').waitFor();
    await page.keyboard.press('8');
    await expect(dialog.getByRole('status')).toContainText('The result changes.');
    await expect(dialog.getByLabel('How things would stand')).toContainText('integrity 21 → integrity 30');
    await dialog.getByText('Correct it').click();
    await expect(prompt).not.toContainText('Bertie wins');
    await page.keyboard.press('Control+z');
    await expect(prompt).toContainText('Bertie wins');
  });

  await test.step('the end of the game offers a campaign to join', async () => {
    const other = await host.umpire();
    await beginSeason(other, 'Winter');
    await other.leave();
    await page.reload();
    await prompt.getByText('Add to a campaign').click();
    await expect(dialog).toContainText('Bertie counts for');
    await page.keyboard.press('Escape');
    await prompt.getByText('Add to a campaign').blur();
  });

  await test.step('the keyboard finds a card too', async () => {
    for (const key of ['i', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(dialog).toContainText(`Correct ${ada}: encounter card`);
    await dialog.getByRole('group').waitFor();
    await page.keyboard.press('k');
    await expect(dialog.getByRole('status')).toContainText('The game is no longer over.');
    await dialog.getByLabel('Close').click();
  });

  await test.step('both screens follow the scrubber', async () => {
    await prompt.getByText('Watch the replay').click();
    await expect(promptOf(table)).toHaveText(/Replay.*Turn 1 of 42/);
    await expect(page.getByLabel('integrity 30')).toHaveCount(2);
    await page.keyboard.press('ArrowDown');
    for (const screen of [page, table]) await expect(screen.getByLabel('integrity 21')).toBeVisible();
    await expect(log.getByLabel('Correct this')).toHaveCount(0);
    await page.keyboard.press('Space');
    await expect(log).toHaveText(/Turn 2.*Bertie stays put/);
    await page.getByRole('slider').fill('3');
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
    await page.locator('[data-step="3"]').waitFor();
  });

  await test.step('play goes on in a copy', async () => {
    await button('Play on from here').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Club night (copy)');
    await expect(promptOf(table)).toContainText('Bertie: turn');
    expect(await host.check()).toMatchObject({ ok: true, games: 2 });
    await page.goBack();
  });

  const report = await savedReport(club, testInfo.outputPath('report.html'));
  await expect(report.getByRole('row').nth(2)).toContainText(ada);
  await expect(report.getByRole('img', { name: 'each crew’s track' })).toBeVisible();
  await expect(report.locator('details')).toHaveCount(42);
  await expect(report.locator('details').first()).toContainText('48 does not beat 48');
});

test('a bout in play is replayed and reported, and Back gives the Table up', async ({ club }, testInfo) => {
  const { page, table, button } = club;
  await staged(club, 'replay', async (umpire) => {
    const sides = shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' }));
    await umpire.create({ sides, options: { halfLength: { jams: 2 } } }, 'Friday', 'derby');
    const random = seeded('bout');
    while (umpire.view.number < 2) await umpire.playOn(random);
  });
  await page.getByRole('slider').waitFor();
  await page.keyboard.press('End');
  await expect(promptOf(table)).toHaveText(/Replay.*Friday.*Jam 2 of 2/);
  await button('‹ Back').click();
  await expect(table.getByText('The game will appear here')).toBeVisible();

  await page.goBack();
  const report = await savedReport(club, testInfo.outputPath('report.html'));
  await expect(report.getByText('Still being played: jam 2.')).toBeVisible();
  await expect(report.getByRole('img', { name: 'The score after each jam' })).toBeVisible();
  await expect(report.getByRole('table', { name: 'East Side Eagles' }).getByRole('row')).toHaveCount(6);
});

test('a bout that was joined near its end never speaks of jam 1', async ({ club }, testInfo) => {
  const { page, button } = club;
  await staged(club, 'replay', async (umpire) => {
    const sides = shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' }));
    const options = { halfLength: { jams: 2 }, jamRounds: 1 };
    await umpire.create({ sides, options, firstHalf: 2 }, 'Late', 'derby');
    const random = seeded('late');
    while (umpire.view.results.length === 0) await umpire.playOn(random);
  });
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^2 jams left, step 0/);
  await expect(button('2 jams left')).toHaveText('2 jams left');
  await expect(promptOf(club.table)).toHaveText(/Replay.*2 jams left\s*$/);
  await page.keyboard.press('End');
  await expect(page.getByLabel('Jam summary').getByRole('row').first()).toHaveText('Jam2 leftScore');

  const report = await savedReport(club, testInfo.outputPath('report.html'));
  await expect(report.getByRole('row').first()).toHaveText('TeamScore2 jams left');
  await expect(report.locator('summary').first()).toContainText('2 jams left');
  await expect(report.getByRole('main')).not.toContainText(/jam 1/i);
  await button('‹ Back').click();
  await expect(page.getByLabel('Late', { exact: true })).toContainText('2 jams left: East Side Eagles');
});
