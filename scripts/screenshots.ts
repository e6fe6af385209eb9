import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { colours, nameOfColour } from '../rules/bog-a-ten/setup';
import { roundsOf } from '../rules/derby/league/rounds';
import { shippedTeams } from '../rules/derby/setup';
import { Coach } from '../test/browser/coach';
import { openClub } from '../test/browser/served';
import { promptOf, realLots, realThings, Umpire } from '../test/browser/umpire';
import { accepted } from '../test/engine/sitting';
import { Screen } from '../test/host/screen';
import { launchOptions } from './browser.js';

async function snap(screen, name, wait = 4000) {
  await screen.waitForTimeout(wait);
  await screen.screenshot({ path: join(import.meta.dirname, '../docs/images', `${name}.jpg`), quality: 85 });
}

async function lagoon({ page, table, phone }) {
  const umpire = new Umpire(page);
  const things = realThings('pictures');

  async function playUntil(turn, words) {
    for (;;) {
      const prompt = promptOf(page);
      const now = parseInt(await prompt.getAttribute('data-question'));
      if (now >= turn && words.test(await prompt.textContent())) return;
      if (!(await umpire.playOne(things))) throw new Error(`The game ended before ${words}`);
    }
  }

  await umpire.startGame(['Red', 'Blue', 'Yellow', 'Green'], realLots);
  await playUntil(6, /Hold course for .* in \d turns/);
  await snap(page, 'console');
  await playUntil(8, /turn 3 more cards.*saur/);
  await snap(table, 'table');
  const [, seat] = (await promptOf(page).getAttribute('data-question')).split('/');
  await snap(await phone(Number(seat)), 'phone', 2000);
}

async function derby({ page, table }) {
  const coach = new Coach(page);
  await coach.startBout();
  await coach.coachUntil(({ purpose, round, isJammer }) => purpose === 'route' && round === 2 && isJammer);
  await snap(page, 'derby-console');
  await coach.coachUntil(({ purpose }) => purpose === 'guard-card');
  await coach.coachUntil(({ purpose }) => purpose !== 'guard-card');
  await snap(table, 'derby-table', 1500);
}

/** Bots play some games of a campaign, and its page is shown. */
async function campaign({ page, host }, name, beginning, games) {
  const { port, searchParams } = new URL(host.urls.console);
  const umpire = await Screen.open(port, searchParams.get('token'));
  const { id } = await umpire.request('begin-campaign', beginning);
  for (const choices of games) accepted(await umpire.request('simulate-fixture', { campaign: id, choices }));
  await umpire.leave();
  await page.goto(`${host.urls.console}#/campaign/${id}`);
  await snap(page, name, 1000);
}

function season(club) {
  const crews = colours
    .slice(0, 5)
    .map((colour) => ({ name: nameOfColour(colour), colour, player: 'novice', cards: 'dealt' }));
  const choices = { crews, terms: { points: [5, 3, 2, 1], length: 8, veterans: true } };
  const games = crews.map((away) => ({
    crews: crews.filter((crew) => crew !== away),
    options: { stonesPerTurn: 5 },
  }));
  return campaign(club, 'season', { kind: 'bog-a-ten', name: 'Tuesday nights', choices }, games);
}

function league(club) {
  const entries = shippedTeams.map((team) => ({ team, player: 'novice', cards: 'dealt' }));
  const choices = { entries, terms: { league: 'minor', legs: 1, options: {} } };
  const games = roundsOf([0, 1, 2, 3], 1)
    .slice(0, 2)
    .flatMap(({ pairs }, i) => pairs.map(([home]) => ({ slot: String(i + 1), home })));
  return campaign(club, 'league', { kind: 'derby', name: 'Winter league', choices }, games);
}

/** Makes the pictures in the README and the docs again. */
export async function main() {
  const browser = await chromium.launch(launchOptions());
  try {
    for (const game of [lagoon, derby, season, league]) {
      const club = await openClub(browser);
      await game(club).finally(club.close);
    }
  } finally {
    await browser.close();
  }
}
