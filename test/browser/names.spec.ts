import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted } from '../engine/sitting';
import { test } from './club';
import { playUntil } from './wall';

test.use({ withShow: true });

/** A formula, markup, quotes, an emoji, Arabic, and an override that is never closed. */
const typed = (what) => `=${what}\u202e<xmp>"'&amp;🐙طاقم`;
/** A screen may cut a name short. */
const shown = (what) => `=${what}<xmp>`;

/** No element has been made of a name, no entity has been read in one, and none can turn a sentence round. */
async function expectText(page, ...things) {
  for (const what of things) await expect(page.locator('body')).toContainText(shown(what));
  const faults = await page.evaluate(() => [
    document.querySelectorAll('xmp').length,
    document.documentElement.textContent.match(/\u202e|"'&🐙|&lt;xmp/gu),
  ]);
  expect(faults).toEqual([0, null]);
}

async function saved(page, button, file) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText(button).first().click(),
  ]);
  await download.saveAs(file);
  expect(download.suggestedFilename()).toMatch(/^[\p{L}\p{N} ]+\.\w+$/u);
  return file;
}

test('whatever a name holds, it stays text on every screen, report and export', async ({
  club,
}, testInfo) => {
  const { page, table, host, phone } = club;
  const desk = await host.umpire();
  await desk.request('prefer', { preferences: { still: true, muted: true } });
  const go = (hash) => page.evaluate((to) => (location.hash = to), hash);
  const begin = async (kind, name, choices, fixture) => {
    const { id } = accepted(await desk.request('begin-campaign', { kind, name: typed(name), choices }));
    accepted(await desk.request('play-fixture', { campaign: id, choices: fixture }));
    return id;
  };
  const reports = [];
  const report = async (...things) =>
    reports.push([await saved(page, 'Save a report', testInfo.outputPath(`${reports.length}.html`)), things]);

  const lagoon = JSON.parse(
    readFileSync(join(import.meta.dirname, '../fixtures/lagoon-1.json'), 'utf8'),
  ).content;
  lagoon.chart.name = typed('Lagoon');
  for (const [i, island] of lagoon.chart.islands.entries()) island.name = typed(`Isle${i}`);
  const creatures = [{ id: 'own-1', name: typed('Beast'), picture: 'crab', hits: 20, comes: 'single' }];
  const house = { name: typed('House'), creatures, encounters: { deep: { KH: 'own-1' } } };
  const crews = [{ name: typed('Crew'), colour: 'red' }];
  const terms = { points: [5, 3], length: 3, veterans: false };
  const season = await begin('bog-a-ten', 'Season', { crews, terms }, { crews, lagoon, house });
  accepted(await desk.inGame('rename', { name: typed('Game') }));
  await go(`#/print/aid=crews/game/${desk.game.id}`);
  await expectText(page, 'Crew', 'Isle0');
  await go(`#/game/${desk.game.id}`);
  const hand = await phone(0);
  await desk.stay();
  await desk.turns('K 2');
  await playUntil(desk, (question) => question.type === 'chance', '2');
  for (const screen of [table, page, hand]) await expectText(screen, 'Beast', 'Crew');
  await hand.context().close();
  accepted(await desk.command({ do: 'call-time' }));
  await playUntil(desk, (question) => !question.for, '9');
  await expect(table.locator('[data-moment]', { hasText: shown('Crew') })).toBeAttached();
  await expectText(table, 'Crew');
  await report('Game', 'Season', 'Crew', 'Beast', 'Lagoon');
  await go(`#/campaign/${season}`);
  await expectText(page, 'Season', 'Crew', 'Game');
  await report('Season', 'Crew');

  const entries = shippedTeams.slice(0, 2).map((team, side) => {
    const skaters = team.skaters.map((skater, i) => ({ ...skater, name: typed(`Skater${i}`) }));
    return { team: { ...team, name: typed(`Team${side}`), short: typed(side), skaters } };
  });
  const league = await begin(
    'derby',
    'League',
    { terms: { league: 'minor', legs: 1, options: {} }, entries },
    { slot: '1', home: 0 },
  );
  await playUntil(desk, (question) => question.for === 'route', '4');
  await go(`#/campaign/${league}`);
  await expectText(page, 'League', 'Team0');
  await report('League', 'Team0');
  await go(`#/game/${desk.game.id}`);
  await expectText(page, 'Skater4');
  await expectText(table, '0', '1');
  await go('#/');
  await expectText(page, 'League', 'Season');
  await desk.leave();

  for (const [file, things] of reports) {
    await table.goto(`file://${file}`);
    await expectText(table, ...things);
  }
});
