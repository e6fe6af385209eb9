import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { accepted } from '../engine/sitting';
import { graveFaults } from './axe';
import { allStay, test } from './club';
import { printed } from './printed';

/** The form draws the seed, which decides the lagoons, the twists and the wares. */
async function beginExpedition({ page, button }, names) {
  await button('New campaign').click();
  await expect(page.getByRole('radio', { name: 'An expedition' })).toBeChecked();
  await expect(page.getByText('Veterans')).toBeHidden();
  await page.getByLabel('Name of crew 1').focus();
  await page.keyboard.type(names.join('\n'), { delay: 20 });
  await page.getByLabel('Call it').fill('Thursdays');
  await page.evaluate(() => (crypto.randomUUID = () => 'thursdays'));
  await button('Begin the expedition').click();
  await page.getByLabel('The chart').waitFor();
  await page.reload();
}

async function nightsIn({ host, page }) {
  const socket = await host.umpire();
  const { played } = accepted(await socket.request('campaign', { campaign: page.url().split('/').at(-1) }));
  await socket.leave();
  return played.map(({ tally }) => tally.night);
}

/** Everyone stays put, and time is called, so the night ends with this turn's cards. */
async function sailOneTurn({ page, button, prompt, umpire, log }, crews) {
  await page.getByRole('button', { name: 'Sail', exact: true }).click();
  await prompt.waitFor();
  await allStay(umpire, crews);
  await button('Umpire').click();
  await button('Call time').click();
  await expect(log).toContainText('Time');
}

async function giveRedTokens({ page, crew }, name, tokens) {
  await crew(new RegExp(`^\\d ${name} `)).click();
  await page.getByLabel('Red tokens', { exact: true }).fill(String(tokens));
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

test('three nights of an expedition, with an absence, a latecomer, a restart and night one put right', async ({
  club,
}) => {
  test.setTimeout(300_000);
  const { page, table, host, umpire, prompt, button } = club;
  const [status, chart] = [page.getByLabel('How it stands'), page.getByLabel('The chart')];
  const inPort = (name) => page.getByLabel('Between games').getByRole('article', { name });
  const crewCard = (name) => page.getByLabel('The crews').getByRole('listitem', { name, exact: true });
  const here = (name) => page.getByRole('checkbox', { name });
  const changes = page.getByLabel('What has changed');
  let phone, beast, bought;

  await beginExpedition(club, ['Ada', 'Bertie', '<b>Cleo']);

  await test.step('night one: Ada comes home with tokens, and a Tylosaur gets away', async () => {
    await expect(chart.getByRole('article')).toHaveCount(3);
    await expect(crewCard('Ada')).toContainText('5 guineas');
    await button('Play night 1').click();
    await page.getByText('Change the rules').click();
    await page.getByRole('radio', { name: 'Classic' }).check();
    expect(await graveFaults(page)).toEqual([]);
    await sailOneTurn(club, 3);
    await umpire.turns('5 5');
    await giveRedTokens(club, 'Ada', 6);
    await umpire.turns('K 5 2 2 2 2 3');
    phone = await club.phone(0);
    await button('Back to the standings').click();
    await expect(status).toContainText('Ada leads with 5 points, after 1 of 6 nights');
    await expect(crewCard('Ada')).toContainText('10 guineas');
    await expect(crewCard('Ada')).toContainText('★');
    beast = /The (.+?), a Tylosaur/.exec(await chart.getByLabel('Still at large').innerText())[1];
    await expect(table.getByText(`They call it the ${beast}`)).toBeVisible();
  });

  await test.step('in port, Ada shops and votes on her phone', async () => {
    const fitting = phone.getByRole('group', { name: 'Fittings' }).getByRole('button').first();
    bought = await fitting.locator('b').innerText();
    await fitting.tap();
    await expect(crewCard('Ada')).toContainText(bought);
    await expect(inPort('Ada').getByRole('button', { name: bought, pressed: true })).toBeVisible();
    await phone.getByRole('group', { name: 'Where next?' }).getByRole('button').nth(1).tap();
    await expect(chart.getByRole('article').nth(1)).toContainText('Winning. 1 vote: Ada');
    expect(await graveFaults(page)).toEqual([]);
  });

  await test.step('night two, after a kill: Bertie is away, and the vote stands', async () => {
    await host.kill();
    await page.goto((await host.start()).urls.console);
    await page.getByRole('list', { name: 'Campaigns' }).getByRole('button', { name: 'Thursdays' }).click();
    await expect(crewCard('Ada')).toContainText(bought);
    await button('Play night 2').click();
    const voted = page.getByLabel('Where to sail').getByRole('radio').nth(1);
    await expect(voted).toBeChecked();
    const [lagoon, twist] = (await voted.getAttribute('aria-label')).split(': ');
    await here('Bertie').uncheck();
    await sailOneTurn(club, 2);
    await expect(club.log).toContainText(twist);
    await umpire.turns('5 5');
    await button('Back to the standings').click();
    await expect(chart.getByLabel('The course').getByRole('listitem').nth(1)).toContainText(lagoon);
    await expect(page.getByRole('row', { name: 'Bertie' }).first()).toContainText(/\(\d\)/);
  });

  await test.step('night three: Bertie is back, Dev joins, and the umpire chooses the lagoon', async () => {
    await button('Play night 3').click();
    await expect(here('Bertie')).not.toBeChecked();
    await here('Bertie').check();
    await button('A latecomer or a guest').click();
    await page.keyboard.type('Dev');
    const last = page.getByLabel('Where to sail').getByRole('radio').last();
    await last.check();
    const [lagoon] = (await last.getAttribute('aria-label')).split(': ');
    await sailOneTurn(club, 4);
    await umpire.turns('5 5 5 5');
    await button('Back to the standings').click();
    await expect(page.getByLabel('Chronicle')).toContainText(`Night 3: ${lagoon}`);
    await expect(page.getByLabel('Chronicle')).toContainText('Dev sailed for the first time');
    await expect(crewCard('Dev').getByLabel('Men').getByRole('listitem')).toHaveCount(4);
    await expect(changes).toBeHidden();
  });

  await test.step('night one had neither the tokens nor the Tylosaur', async () => {
    const [, ...later] = await nightsIn(club);
    expect(later.map(({ relics }) => relics.beasts[0].name)).toEqual([beast, beast]);
    const { fittings, hirelings, rumours } = later[1].outfits[3];
    expect([...fittings, ...hirelings, ...rumours]).not.toEqual([]);
    await button('More for Season 1, night 1').click();
    await button('Open, to undo or correct').click();
    await prompt.waitFor();
    for (let cards = 7; cards > 0; cards--) await umpire.undo();
    await giveRedTokens(club, 'Ada', 0);
    await umpire.turns('5');
    await button('Back to the standings').click();

    await expect(changes).toContainText('Ada came into port before night 2 with 8 guineas, not 10.');
    await expect(changes).toContainText(bought.toLowerCase());
    await expect(changes).toContainText(`Night 2 was played with the ${beast}`);
    await expect(crewCard('Ada')).toContainText(bought);
    expect((await nightsIn(club)).slice(1)).toEqual(later);
  });

  await test.step('the report is a chronicle, and the sheets have what was gained', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save a report').click()]);
    const report = readFileSync(await download.path(), 'utf8');
    for (const words of [
      'The chronicle',
      'Bertie stayed ashore',
      'The muster roll',
      '&lt;b&gt;Cleo',
      'not 10',
    ])
      expect(report).toContain(words);
    expect(report).toContain('<b>N1.</b> Won by Ada');
    expect(report).not.toContain('<b>Cleo');

    const { launch, men } = (await nightsIn(club))[2].outfits[0];
    await button('Print crew sheets').click();
    await page.getByText('2 sheets').waitFor();
    const sheets = await printed(page);
    expect(sheets).toHaveLength(2);
    for (const words of ['Ada', launch, bought, ...men.map(({ name }) => name)])
      expect(sheets[0].text).toContain(words);
  });
  expect(await host.check()).toMatchObject({ ok: true, games: 3 });
});
