import { expect } from '@playwright/test';
import { crewsWith } from '../engine/sitting';
import { test } from './club';
import { lineOf } from './cut-off';

test.use({ withTable: false, pace: 60_000 });

/** Makes every choice before the host has heard the first, and expects all of them to stand afterwards. */
async function chooseAtOnce({ page, dialog, log }, line, choices) {
  const radios = Object.entries(choices).map(([name, option]) =>
    dialog.getByRole('radiogroup', { name }).getByLabel(option),
  );
  const lines = await log.getByRole('listitem').count();
  await line.lagDuring(async () => {
    for (const radio of radios) await radio.click();
  });
  await expect(log.getByRole('listitem')).toHaveCount(lines + radios.length);
  for (const radio of radios) await expect(radio).toBeChecked();
  await page.keyboard.press('Escape');
}

test("a crew's seat and the lots keep changes that are made faster than the host answers", async ({
  club,
}) => {
  const { host, page, button, crew } = club;
  const socket = await host.umpire();
  const crews = crewsWith('real', 'real');
  const game = await socket.create({ crews, straws: 'dealt', balls: 'dealt' });
  await socket.leave();
  await page.goto(`${host.urls.console}#/game/${game}`);
  const line = await lineOf(page);

  await button('Umpire').click();
  await chooseAtOnce(club, line, { Straws: 'Real', Balls: 'Real' });
  await crew(crews[1].name).click();
  await chooseAtOnce(club, line, { 'Who plays this crew': 'Bot', 'Cards for this crew': 'Real cards' });
});

test("a team's seat and its orders keep changes that are made faster than the host answers", async ({
  club,
}) => {
  const { page, coach } = club;
  const line = await lineOf(page);
  await coach.startBout();
  const openTeam = () => page.getByRole('region', { name: 'Warriors' }).getByRole('button').first().click();

  await openTeam();
  await chooseAtOnce(club, line, { 'Offer a block': 'Always', 'Offer a whip': 'Never' });
  await openTeam();
  await chooseAtOnce(club, line, { 'Who plays this team': 'Bot' });
  await openTeam();
  await chooseAtOnce(club, line, { 'Who plays this team': 'Person', 'Cards for this team': 'Real cards' });
});
