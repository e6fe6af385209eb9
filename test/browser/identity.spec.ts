import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { toFile } from '../../engine/format';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { lagoonFormat } from '../../games/bog-a-ten/rules/lagoons/format';
import { generateLagoon } from '../../games/bog-a-ten/rules/lagoons/generator';
import { presets } from '../../games/bog-a-ten/rules/options';
import { houseRulesFormat } from '../../games/bog-a-ten/rules/wildlife/house-rules';
import { shippedTeams } from '../../games/derby/rules/setup';
import { teamFormat } from '../../games/derby/rules/teams/format';
import { test } from './club';

test.use({ withTable: false });

async function shelve({ host }, format, content, id = '') {
  const { origin, searchParams } = new URL(host.urls.console);
  const response = await fetch(`${origin}/files/${format.id}${id && `/${id}`}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${searchParams.get('token')}` },
    body: JSON.stringify(toFile(format, content)),
  });
  return (await response.json()).id;
}

/** As on another port or laptop, the browser has kept nothing. */
const afresh = ({ host, open }, hash) => open(`${host.urls.console}${hash}`, { width: 1366, height: 768 });

const crewsNamed = (...names) => names.map((name, i) => ({ name, colour: ['red', 'blue', 'green'][i] }));

async function beginSeason(umpire, crews) {
  const choices = { crews, terms: { points: [5, 3], length: 6, veterans: false } };
  return (await umpire.request('begin-campaign', { kind: 'bog-a-ten', name: 'Winter', choices })).id;
}

const rules = (tylosaur, changes = {}) => ({
  name: 'Tuesday',
  hits: { tylosaur },
  options: presets.classic.options,
  ...changes,
});
const lagoon = (name) => ({ chart: { ...designedLagoons.at(-1).chart, name }, backdrop: null });

test('a season goes on with its own lagoon and house rules, in any browser', async ({ club }) => {
  const umpire = await club.host.umpire();
  const next = `#/campaign/${await beginSeason(umpire, crewsNamed('Ada'))}/next`;
  await shelve(club, houseRulesFormat, rules(20));
  const set = await shelve(club, houseRulesFormat, rules(30));
  const map = await shelve(club, lagoonFormat, lagoon('Ours'));
  async function start(page) {
    await page.getByRole('button', { name: 'Start the game' }).click();
    await page.waitForURL(/#\/game\//);
    await umpire.caughtUp();
    await page.close();
    const { chart, fauna, options } = umpire.game.staticData;
    return [chart.name, fauna.creatures.tylosaur.hits, options.jokers];
  }

  const first = await afresh(club, next);
  const sets = first.getByLabel('House rules', { exact: true });
  await sets.selectOption(set);
  expect(new Set(await sets.getByRole('option').allInnerTexts()).size).toBe(3);
  await first.getByRole('button', { name: 'Choose or draw' }).click();
  await first.getByRole('article', { name: 'Ours' }).getByRole('button', { name: 'Use' }).click();
  expect(await start(first)).toEqual(['Ours', 30, 0]);

  const options = { ...presets.classic.options, jokers: 2 };
  await shelve(club, houseRulesFormat, rules(40, { name: 'Friday', options }), set);
  await shelve(club, lagoonFormat, lagoon('Renamed'), map);
  const second = await afresh(club, next);
  await expect(second.getByText('has been edited since the last game')).toHaveCount(2);
  expect(await start(second)).toEqual(['Renamed', 40, 2]);

  for (const item of [set, map]) await umpire.request('bin-shelved', { item, binned: true });
  await shelve(club, houseRulesFormat, rules(50, { name: 'Friday' }));
  expect(await start(await afresh(club, next))).toEqual(['Renamed', 40, 2]);

  const print = await afresh(club, '#/print/kind=bog-a-ten&aid=lagoon/');
  await print.getByRole('combobox', { name: 'Lagoon' }).selectOption('Ours (in Winter)');
  await expect(print.getByText('Ours', { exact: true }).first()).toBeVisible();
  await umpire.leave();
});

test('a season goes on with a designed or a generated lagoon, whatever the club last chose', async ({
  club,
}) => {
  const umpire = await club.host.umpire();
  const crews = crewsNamed('Ada');
  const campaign = await beginSeason(umpire, crews);
  for (const chart of [designedLagoons[1].chart, generateLagoon('club night', 'small')]) {
    await umpire.request('play-fixture', { campaign, choices: { crews, lagoon: { chart } } });
    const last = umpire.game.id;
    const page = await afresh(club, `#/campaign/${campaign}/next`);
    await page.getByRole('button', { name: 'Start the game' }).click();
    await page.waitForURL(/#\/game\//);
    await umpire.caughtUp();
    expect(umpire.game.id).not.toBe(last);
    expect(umpire.game.staticData.chart).toEqual(chart);
    await page.close();
  }
  await umpire.leave();
});

test('the last lagoon and paper are kept by the host, even those that the browser once kept', async ({
  club,
}) => {
  const { page, button } = club;
  const umpire = await club.host.umpire();
  await page.evaluate(() => localStorage.setItem('turncard-print-paper', '"A3"'));
  await button('New game').click();
  await button('Choose or draw').click();
  const { name } = designedLagoons[1].chart;
  await page.getByRole('article', { name }).getByRole('button', { name: 'Use' }).click();
  await page.evaluate(`location.hash = '#/print/'`);
  await expect(page.getByRole('radio', { name: 'A3' })).toBeChecked();
  await umpire.leave();

  await expect((await afresh(club, '#/new/bog-a-ten')).getByRole('heading', { name })).toBeVisible();
  await expect((await afresh(club, '#/print/')).getByRole('radio', { name: 'A3' })).toBeChecked();
});

test('crews are merged and separated, a latecomer is expected, and columns stay with their games', async ({
  club,
}) => {
  const { page, button, dialog } = club;
  const umpire = await club.host.umpire();
  const campaign = await beginSeason(umpire, crewsNamed('Ada', 'Bertie'));
  const games = [];
  for (const name of ['Bertie', 'Bertie', 'Adah', 'Ada']) {
    const crews = crewsNamed(name);
    games.push((await umpire.request('play-fixture', { campaign, choices: { crews } })).id);
    if (name === 'Ada') break;
    await umpire.stay();
    await umpire.command({ do: 'call-time' });
    await umpire.turns('5');
  }
  await umpire.command({ do: 'join', crew: { name: 'Bertie', colour: 'blue' } });
  await umpire.request('open', { game: games[1] });
  await umpire.inGame('undo');
  await umpire.leave();

  await page.evaluate(`location.hash = '#/campaign/${campaign}'`);
  const standings = page.getByRole('table', { name: 'Standings' });
  await expect(standings.getByRole('columnheader', { name: /^G\d/ })).toHaveText(['G1', 'G3']);
  const [report] = await Promise.all([page.waitForEvent('download'), button('Save a report').click()]);
  expect(new Set(readFileSync(await report.path(), 'utf8').match(/(?<=>\s*)G\d/g))).toEqual(
    new Set(['G1', 'G3']),
  );

  await button('Crews and points').click();
  await dialog.getByLabel('Name of crew 1').fill('');
  await button(/^Save$/).click();
  await expect(page.getByRole('alert')).toHaveText('The crew that was Ada needs a name.');
  await dialog.getByLabel('Name of crew 1').fill('Ada');
  await dialog.getByLabel('Crew to merge', { exact: true }).selectOption('Adah');
  await dialog.getByLabel('Crew to merge it into').selectOption('Ada');
  await button('Merge').click();
  await button(/^Save$/).click();
  await expect(standings.getByRole('rowheader')).toHaveText(['Ada', 'Bertie']);
  await button('Crews and points').click();
  await button('Separate Adah').click();
  await button(/^Save$/).click();
  await expect(standings.getByRole('rowheader')).toHaveText(['Bertie', 'Adah', 'Ada']);

  await button('Play game 5').click();
  await expect(page.getByLabel('Name of crew 2')).toHaveValue('Bertie');
  await page.getByLabel('Name of crew 2').fill(' ');
  await button('Start the game').click();
  await expect(page.getByRole('alert')).toHaveText('The blue crew needs a name.');
});

test('a team that is edited after it was picked plays with the edit, and a league’s own team is in Print', async ({
  club,
}) => {
  const { page, button } = club;
  const team = { ...shippedTeams[2], name: 'Pier Sirens', short: 'Sirens' };
  const id = await shelve(club, teamFormat, team);
  const gallery = page.getByRole('dialog', { name: 'Choose a team' });
  const tile = gallery.getByRole('article', { name: /^Pier / });
  async function renameOnShelf(opener, name) {
    await button(opener).first().click();
    await tile.getByRole('button', { name: 'Edit' }).click();
    await page.getByLabel('Team name').fill(name);
    await page.keyboard.press('Control+Enter');
    await expect(tile).toContainText(name);
    await gallery.getByRole('button', { name: 'Close' }).click();
  }

  await page.evaluate(`location.hash = '#/new/derby'`);
  await button('More teams').first().click();
  await tile.getByRole('button', { name: 'Pick' }).click();
  await renameOnShelf('More teams', 'Pier Queens');
  await expect(page.getByRole('region', { name: 'Home' })).toContainText('Pier Queens');

  await page.evaluate(`location.hash = '#/'`);
  await button('New campaign').click();
  await page.getByLabel('Derby league').check();
  await page.getByLabel('Call it').fill('Autumn');
  await button('Choose, build').click();
  await tile.getByRole('button', { name: 'Pick' }).click();
  await renameOnShelf('Choose, build', 'Pier Rollers');
  await button('Begin the league').click();
  await expect(page.getByRole('table', { name: 'Standings' })).toContainText('Pier Rollers');

  await button('Teams and terms').click();
  await renameOnShelf('Choose, build', 'Pier Divas');
  await button(/^Save$/).click();
  await expect(page.getByRole('table', { name: 'Standings' })).toContainText('Pier Divas');

  await shelve(club, teamFormat, { ...team, name: 'Pier Belles' }, id);
  await expect(page.getByText(/sheet for the .* has been edited/)).toBeVisible();
  await button('Teams and terms').click();
  await button('Take the edit').click();
  await button(/^Save$/).click();
  await expect(page.getByRole('table', { name: 'Standings' })).toContainText('Pier Belles');

  const umpire = await club.host.umpire();
  await umpire.request('bin-shelved', { item: id, binned: true });
  await umpire.leave();
  await page.evaluate(`location.hash = '#/print/kind=derby&aid=skaters/'`);
  await page.getByRole('combobox', { name: 'Team' }).selectOption('Pier Belles (in Autumn)');
  await expect(page.getByText(team.skaters[0].name).first()).toBeVisible();
});
