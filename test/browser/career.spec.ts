import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted } from '../engine/sitting';
import { graveFaults } from './axe';
import { test } from './club';
import { takeSeat } from './served';

/** Finishes the bout that the Console has open by its proposals, and goes back to the league. */
async function finishBout({ host, page, table, button, prompt }) {
  await prompt.waitFor();
  const umpire = await host.umpire();
  // Answers come faster than the screens could draw them, so those look away meanwhile.
  const address = page.url();
  await Promise.all([page.goto('about:blank'), table.goto('about:blank')]);
  while (!(await umpire.settled()).snapshot.outcome) {
    const { question } = umpire.asking;
    accepted(await (question.draw ? umpire.deal() : umpire.answer(question.proposal)));
  }
  await Promise.all([page.goto(address), table.goto(host.urls.table)]);
  await umpire.leave();
  await button('Back to the standings').click();
}

const optionIn = (place, name) => place.getByRole('button', { name: new RegExp(`^${name}`) }).first();

async function choose(option, chosen = true) {
  await option.click();
  await expect(option).toHaveAttribute('aria-pressed', String(chosen));
}

test('a career goes into its second season, and remembers its first', async ({ club }) => {
  test.setTimeout(300_000);
  const { page, table, host, button, dialog } = club;
  const status = page.getByRole('region', { name: 'How it stands' });
  const week = page.getByLabel('Between games');
  const squad = page.getByRole('list', { name: 'The squad' }).getByRole('listitem');
  const tileOf = (name) => squad.filter({ has: page.getByRole('heading', { name }) });
  let trained;

  await test.step('a new league is a career, whose bots have named coaches', async () => {
    await button('New campaign').click();
    await page.getByLabel('Derby league').check();
    await expect(page.getByRole('radio', { name: 'Career' })).toBeChecked();
    await page.getByLabel('Call it').fill('Autumn');
    await page.getByLabel('2 jams').check();
    await button('Remove the Furies').click();
    await button('Remove the Harpies').click();
    await page.getByLabel('Cards for the Eagles').getByLabel('App deals').check();
    await page.getByLabel('Level of the Warriors').selectOption('novice');
    await page.getByLabel('Coach of the Warriors').selectOption('fouler');
    await button('Begin the league').click();
    await expect(page.getByRole('list', { name: 'Rivals' })).toContainText('Vesta Crook, the fouler');
    await button('Play the next bout').click();
    await expect(table.getByLabel('Tonight')).toContainText('These two have never met');
    await finishBout(club);
    await expect(page.getByRole('table', { name: 'Records' })).toContainText('Season 1, round 1');
  });

  await test.step('a choice on a phone is taken back, and the next outlasts a kill', async () => {
    const umpire = await host.umpire();
    await umpire.request('open-network', { open: true });
    await umpire.leave();
    await button('Phones').click();
    const phone = await takeSeat(
      await club.openPhone(await dialog.getByLabel('The same as a link').inputValue()),
    );
    await optionIn(phone, 'Scout').tap();
    await expect(page.getByLabel('Squads')).toContainText('They have scouted');
    await dialog.getByRole('button', { name: 'Revoke', exact: true }).click();
    await page.keyboard.press('Escape');
    await choose(optionIn(week, 'Scout'), false);
    await expect(page.getByLabel('Squads')).not.toContainText('They have scouted');

    trained = (await optionIn(week, 'Train').locator('b').innerText()).replace('Train ', '');
    await choose(optionIn(week, 'Train'));
    await choose(optionIn(week.getByRole('group', { name: `${trained} can grow` }), 'Strength'));
    await phone.close();
    await host.kill();
    await page.goto((await host.start()).urls.console);
    await table.goto(host.urls.table);
    await page.getByRole('list', { name: 'Campaigns' }).getByRole('button', { name: 'Autumn' }).click();
    await expect(tileOf(trained)).toContainText('Gained +1 Strength');
    await expect(tileOf(trained)).toContainText('Sore');
    expect(await graveFaults(page)).toEqual([]);
  });

  await test.step('her card prints with what she has gained, and her sheet cannot be edited', async () => {
    await button('Print their cards').click();
    await expect(
      page.locator('.skater-card', { has: page.getByRole('heading', { name: trained }) }),
    ).toContainText('Gained +1 Strength');
    await button('Back').click();
    await button('Teams and terms').click();
    await expect(button('Edit the Eagles')).toBeHidden();
    await button('Rename the Eagles').click();
    await page.getByLabel('Team name').fill('Far East Eagles');
    await page.getByRole('button', { name: 'Keep', exact: true }).click();
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('table', { name: 'Standings' })).toContainText('Far East Eagles');
  });

  await test.step('the final knows of the first meeting, and of her training', async () => {
    await button('Play the final').click();
    await expect(table.getByLabel('Tonight')).toContainText('When these two last met');
    await expect(
      page.getByLabel('Line-up').getByRole('button', { name: 'Gained +1 Strength' }),
    ).toContainText(trained);
    await expect(page.getByLabel('What matters')).toContainText('When these two last met');
    expect(await graveFaults(table)).toEqual([]);
    await finishBout(club);
    await expect(status).toContainText('are champions of season 1');

    const [download] = await Promise.all([page.waitForEvent('download'), button('Save a report').click()]);
    const report = readFileSync(await download.path(), 'utf8');
    for (const words of ['The chronicle', `sent ${trained} to training`, 'The record book'])
      expect(report).toContain(words);
  });

  await test.step('two retire, and a rookie is drafted', async () => {
    const retiring = await squad
      .filter({ hasText: 'Retires after this season' })
      .locator('bdi')
      .allInnerTexts();
    expect(retiring).toHaveLength(2);
    await button('Begin season 2, with the draft').click();
    const pick = week.getByRole('group', { name: 'The draft' }).getByRole('button').first();
    await choose(pick);
    await expect(tileOf(await pick.locator('b').innerText())).toContainText('Rookie');
    for (const name of retiring) await expect(tileOf(name)).toBeHidden();
    await button('Play the next bout').click();
    await expect(table.getByLabel('Tonight')).toContainText('Season 2');
    await finishBout(club);
    await expect(page.getByRole('list', { name: 'Rivals' })).toContainText(/\d wins? in 3/);
  });

  expect(await host.check()).toMatchObject({ ok: true, games: 3, notReplayed: 0 });

  await test.step('its bouts have no rematch as one-offs', async () => {
    const umpire = await host.umpire();
    const [{ id }] = await umpire.request('campaigns');
    const [{ game }] = (await umpire.request('campaign', { campaign: id })).played;
    await page.evaluate(`location.hash = '#/new/derby'`);
    await umpire.create({ sides: shippedTeams.slice(0, 2).map((team) => ({ team })) }, 'Friendly', 'derby');
    await expect(button('The same people again')).toBeVisible();
    accepted(await umpire.request('release', { game }));
    accepted(await umpire.request('open', { game }));
    await expect(button('The same people again')).toBeHidden();
    await page.evaluate(`location.hash = '#/game/${game}'`);
    await expect(button('Add to a campaign')).toBeVisible();
    await expect(button('Play again')).toBeHidden();
    await umpire.leave();
  });
});

test('a solo career shows the board’s target, and one button leads past the bots’ bout to the player’s own', async ({
  club,
}) => {
  const { page, button } = club;
  test.setTimeout(180_000);
  await button('Solo campaign: Hell on Eight Wheels').click();
  const target = page.getByLabel('The board').locator('[aria-current]');
  await expect(target).toContainText('Finish in the top three: this season');
  await button(/^Play the/).click();
  await finishBout(club);
  await expect(page.getByLabel('How it stands')).toContainText('after 2 of 6 bouts');
  await expect(target).toContainText('you stand');
  await button('Ready: on with the game').click();
  await expect(page.getByLabel('Line-up')).toBeVisible({ timeout: 60_000 });
});
