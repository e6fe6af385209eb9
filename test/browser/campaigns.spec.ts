import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { allStay, test } from './club';

test.use({ withTable: false });

/** The laptop is shut, and opened again next week. */
async function nextWeek({ host, page }, campaign) {
  await host.kill();
  await page.goto((await host.start()).urls.console);
  await page.getByRole('list', { name: 'Campaigns' }).getByRole('button', { name: campaign }).click();
}

const rowsOf = async (page) => {
  const rows = await page.getByRole('table', { name: 'Standings' }).locator('tbody tr').allInnerTexts();
  return rows.map((row) => row.trim().split(/\s+/).join(' '));
};

async function reportOf({ page, button }) {
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save a report').click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a season of three games reaches its champion, with a night missed, a latecomer and a result put right', async ({
  club,
}) => {
  const { page, umpire, prompt, button } = club;
  const status = page.getByRole('region', { name: 'How it stands' });

  /** One turn, in which a Tylosaur does so much damage to each crew's launch. */
  async function play(damage) {
    await page.getByRole('radio', { name: 'Classic' }).check();
    await button('Start the game').click();
    await prompt.waitFor();
    await allStay(umpire, damage.length);
    await button('Umpire').click();
    await button('Call time').click();
    await expect(club.log).toContainText('Time');
    for (const each of damage) await umpire.turns(each ? 'K 5' : '5');
    for (const each of damage) if (each) await umpire.turns(`2 2 2 2 ${each}`);
    await button('Back to the standings').click();
  }

  await button('New campaign').click();
  await page.getByLabel('Name of crew 1').focus();
  await page.keyboard.type('Ada\nBertie\n<b>Cleo', { delay: 20 });
  await page.getByLabel('Call it').fill('Winter');
  await page.getByRole('radio', { name: 'A plain season' }).check();
  await page.getByLabel('Games in the season', { exact: true }).fill('3');
  await button('Begin the season').click();

  await button('Play game 1').click();
  await play([0, 3, 4]);
  await expect(status).toContainText('Ada leads with 5 points, after 1 of 3 games');

  await nextWeek(club, 'Winter');
  await button('Play game 2').click();
  await button('Remove crew 1').click();
  await button('Add a crew').click();
  await page.getByLabel('Name of crew 3').fill('Dev');
  await play([0, 4, 3]);
  await expect(status).toContainText('Bertie leads with 8 points');

  await nextWeek(club, 'Winter');
  await button('Play game 3').click();
  await button('Remove crew 3').click();
  await button('+ Ada').click();
  await play([4, 3, 0]);
  await expect(status).toContainText('Ada is champion of season 1, with 10 points');
  expect(await rowsOf(page)).toEqual([
    '1 Ada 5 – 5 2 2 0 10',
    '2 Bertie 3 5 2 3 1 0 10',
    '3 <b>Cleo 2 2 3 3 0 0 7',
    '4 Dev – 3 – 1 0 0 3',
  ]);

  await button('More for Season 1, game 3').click();
  await button('Open, to undo or correct').click();
  await prompt.waitFor();
  await umpire.undo();
  await umpire.turns('9');
  await button('Back to the standings').click();
  await expect(status).toContainText('Bertie is champion of season 1, with 11 points');

  const report = await reportOf(club);
  expect(report).toContain('Bertie is champion');
  expect(report).toContain('&lt;b&gt;Cleo');
  expect(report).toContain('<polyline');

  await button('Begin season 2').dblclick();
  await expect(status).toContainText('Season 2 has no result yet');
  expect(await page.getByRole('alert').count()).toBe(0);

  await test.step('an earlier season that loses a result can be finished again', async () => {
    await page.getByLabel('Season', { exact: true }).selectOption('1');
    await button('More for Season 1, game 3').click();
    await button('Open, to undo or correct').click();
    await prompt.waitFor();
    await umpire.undo();
    await button('‹ Campaign').click();
    await button('Continue the game').click();
    await button(/^No, \d+ are left/).click();
    await umpire.turns('9');
    await button('Back to the standings').click();
    await expect(status).toContainText('Bertie is champion of season 1');
  });
  expect(await club.host.check()).toMatchObject({ ok: true, games: 3 });
});

test('a league of four teams reaches its champions, and goes up a league', async ({ club }) => {
  const { page, prompt, button, dialog } = club;
  const status = page.getByRole('region', { name: 'How it stands' });

  await button('New campaign').click();
  await page.getByLabel('Derby league').check();
  await page.getByRole('radio', { name: 'Plain league' }).check();
  await page.getByLabel('Call it').fill('Autumn');
  await page.getByLabel('2 jams').check();
  await page.getByLabel('Rounds in a jam', { exact: true }).fill('2');
  for (const team of ['Warriors', 'Harpies', 'Furies'])
    await page.getByLabel(`Level of the ${team}`).selectOption('novice');
  await button('Begin the league').click();

  await test.step('a person opens her bout, and next week hands it to a bot', async () => {
    await button('Simulate 1 bout').click();
    await expect(status).toContainText('after 1 of 6 bouts', { timeout: 30_000 });
    await button('Play the next bout').click();
    await expect(prompt).toContainText('Eagles');
    await nextWeek(club, 'Autumn');
    await button('Continue the bout').click();
    await dialog.getByRole('button', { name: 'Play on' }).click();
    await page.getByRole('complementary').getByRole('button', { name: 'Eagles' }).first().click();
    await dialog.getByLabel('Bot', { exact: true }).check();
    await page.keyboard.press('Escape');
    await button('Back to the standings').click({ timeout: 60_000 });
    await expect(status).toContainText('after 2 of 6 bouts');
  });

  await nextWeek(club, 'Autumn');
  await button('Teams and terms').click();
  await dialog.getByRole('radiogroup', { name: 'Who plays the Eagles' }).getByLabel('Bot').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await button('Simulate 4 bouts').click();
  await expect(status).toContainText('The final:', { timeout: 60_000 });
  const rows = await rowsOf(page);
  expect(rows.reduce((sum, row) => sum + Number(row.split(' ').at(-1)), 0)).toBe(12);
  for (const team of (await status.getByRole('heading').innerText()).slice('The final: '.length).split(' v '))
    expect(rows.slice(0, 2).join()).toContain(team);

  await nextWeek(club, 'Autumn');
  await button('Simulate the final').click();
  await expect(status).toContainText('are champions of season 1', { timeout: 30_000 });
  await expect(page.getByRole('table', { name: 'Skaters' }).locator('tbody tr')).toHaveCount(8);
  expect(await reportOf(club)).toContain('are champions of season 1');

  await button('Begin season 2, in the major league').dblclick();
  await expect(status).toContainText('Major league, 75 points a team');
  expect(await club.host.check()).toMatchObject({ ok: true, games: 7, notReplayed: 0 });
});

test('a campaign opens as soon as it is begun, with nothing left to download', async ({ club }) => {
  const { page, host, button } = club;
  await page.goto('about:blank');
  await page.goto(`${host.urls.console}#/new-campaign/bog-a-ten`);
  await page.getByLabel('Name of crew 1').fill('Ada');
  await page.route('**/assets/*.js', () => {});
  await button('Begin the expedition').click();
  await expect(page.getByRole('region', { name: 'How it stands' })).toBeVisible();
});
