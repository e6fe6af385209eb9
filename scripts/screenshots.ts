import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { colours, nameOfColour } from '../games/bog-a-ten/rules/entrants';
import { styleSchema } from '../games/derby/rules/career/styles';
import { roundsOf } from '../games/derby/rules/league/rounds';
import { shippedTeams } from '../games/derby/rules/setup';
import { Coach } from '../test/browser/coach';
import { plugInCamera, turnCameraOn } from '../test/browser/filming';
import { openClub } from '../test/browser/served';
import { promptOf, realLots, realThings, Umpire } from '../test/browser/umpire';
import { Film } from '../test/camera/film';
import { accepted, card } from '../test/engine/sitting';
import { launchOptions } from './browser.js';

const deficiencies = ['protanopia', 'deuteranopia', 'tritanopia', 'achromatopsia'];

async function snap(screen, name, wait = 4000) {
  await screen.waitForTimeout(wait);
  await screen.screenshot({ path: join(import.meta.dirname, '../docs/images', `${name}.jpg`), quality: 82 });
}

/** A big moment, held at so many milliseconds in. */
async function snapMoment(table, moment, at, name) {
  await table.locator(`[data-moment=${moment}]`).waitFor();
  await table.waitForTimeout(400);
  await table.evaluate((time) => {
    for (const each of document.getAnimations()) Object.assign(each, { currentTime: time }).pause();
  }, at);
  await snap(table, name, 0);
}

/** The Table under each kind of colour blindness, in one picture. */
async function snapColourBlind({ table, open }, name) {
  const devTools = await table.context().newCDPSession(table);
  const pictures = [];
  for (const type of deficiencies) {
    await devTools.send('Emulation.setEmulatedVisionDeficiency', { type });
    pictures.push(
      `<img width="960" src="data:image/png;base64,${(await table.screenshot()).toString('base64')}">`,
    );
  }
  await devTools.send('Emulation.setEmulatedVisionDeficiency', { type: 'none' });
  const sheet = await open('about:blank', { width: 1920, height: 1080 });
  await sheet.setContent(`<body style="margin: 0; display: flex; flex-wrap: wrap">${pictures.join('')}`);
  await snap(sheet, name, 0);
}

async function seedAs(page, name) {
  await page.getByLabel('Save it as').fill(name);
  await page.getByLabel('Seed').fill('pictures');
}

const crewsOf = (count, more) =>
  colours.slice(0, count).map((colour) => ({ name: nameOfColour(colour), colour, ...more }));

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
  await umpire.startGame(['Red', 'Blue', 'Yellow', 'Green'], () =>
    seedAs(page, 'Club night').then(() => realLots(page)),
  );
  await playUntil(6, /Hold course for .* in \d turns/);
  await snap(page, 'console');
  await playUntil(8, /turn 3 more cards.*saur/);
  await snap(table, 'table');
  const [, seat] = (await promptOf(page).getAttribute('data-question')).split('/');
  await snap(await phone(Number(seat)), 'phone', 2000);
}

async function fullLagoon(club) {
  const umpire = await club.host.umpire();
  await umpire.create({ crews: crewsOf(8), straws: 'real', balls: 'real' });
  for (const seat of [1, 4, 6])
    accepted(await umpire.command({ do: 'override', seat, set: { red: 2, black: seat } }));
  await club.table.waitForTimeout(2000);
  await snapColourBlind(club, 'colour-blind-lagoon');
  await umpire.stay();
  accepted(await umpire.answer(card('A', 'S')));
  while (umpire.asking.question.for === 'encounter') await umpire.turns('2');
  await club.table.waitForTimeout(4000);
  for (let i = 0; i < 2; i++)
    accepted(await umpire.answer({ lot: umpire.asking.question.ask.lots.at(-1).id }));
  await snapMoment(club.table, 'tentacles', 1900, 'tentacles');
  await umpire.leave();
}

async function derby(club) {
  const { page, table, host } = club;
  const coach = new Coach(page);
  await coach.startBout(() => seedAs(page, 'Derby night'), 'Club night');
  await coach.coachUntil(({ purpose, round, isJammer }) => purpose === 'route' && round === 2 && isJammer);
  await snap(page, 'derby-console');
  await snapColourBlind(club, 'colour-blind-derby');
  await coach.coachUntil(({ purpose }) => purpose === 'guard-card');
  await coach.coachUntil(({ purpose }) => purpose !== 'guard-card');
  await snap(table, 'derby-table', 1500);

  const umpire = await host.umpire();
  await umpire.create({ sides: shippedTeams.slice(0, 2).map((team) => ({ team })) }, 'Bout', 'derby');
  while (umpire.asking.question.type === 'choice')
    accepted(await umpire.answer(umpire.asking.question.proposal));
  await table.waitForTimeout(1000);
  for (const segment of [10, 25, 4])
    accepted(await umpire.command({ do: 'place', skater: 4, segment, lane: 6 }));
  await snapMoment(table, 'grand-slam', 1700, 'grand-slam');
  await umpire.leave();
}

/** Bots play some games of a campaign, and its page is shown. */
async function campaign({ page, host }, name, beginning, games, panel?) {
  const umpire = await host.umpire();
  const { id } = await umpire.request('begin-campaign', beginning);
  for (const [i, choices] of games.entries())
    accepted(await umpire.request('simulate-fixture', { campaign: id, choices, seed: `pictures ${i}` }));
  await umpire.leave();
  await page.goto(`${host.urls.console}#/campaign/${id}`);
  if (panel) await page.getByLabel(panel).evaluate((element) => element.scrollIntoView());
  await snap(page, name, 1000);
}

function season(club) {
  const crews = crewsOf(5, { player: 'novice', cards: 'dealt' });
  const choices = { crews, terms: { points: [5, 3, 2, 1], length: 8, veterans: true } };
  const games = crews.map((away) => ({
    crews: crews.filter((crew) => crew !== away),
    options: { stonesPerTurn: 5 },
  }));
  return campaign(club, 'season', { kind: 'bog-a-ten', name: 'Tuesday nights', choices }, games);
}

const botTeams = shippedTeams.map((team) => ({ team, player: 'novice', cards: 'dealt' }));
const twoRounds = roundsOf([0, 1, 2, 3], 1)
  .slice(0, 2)
  .flatMap(({ pairs }, i) => pairs.map(([home]) => ({ slot: String(i + 1), home })));

function league(club) {
  const choices = { entries: botTeams, terms: { league: 'minor', legs: 1, options: {} } };
  return campaign(club, 'league', { kind: 'derby', name: 'Winter league', choices }, twoRounds);
}

function career(club) {
  const choices = {
    entries: botTeams.map((entry, i) => ({ ...entry, style: styleSchema.options[i - 1] })),
    terms: { league: 'minor', legs: 1, options: { preset: 'club-night' } },
    career: { seed: 'pictures' },
  };
  return campaign(club, 'career', { kind: 'derby', name: 'Winter league', choices }, twoRounds, 'Squads');
}

async function camera({ page }) {
  const show = await plugInCamera(page, new Film([1280, 720], 230));
  await new Umpire(page).startGame(['Ada', 'Bertie']);
  await turnCameraOn(page);
  await show((film) =>
    film.lay('KS', -1.15, 0, -8).wait().lay('10H', 0, 0.05, 4).wait().lay('3C', 1.15, 0, 20),
  );
  await snap(page, 'camera', 2000);
}

/** Makes the pictures in the README and the docs again, from seeded games. Name some of the functions above to make only theirs. */
export async function main() {
  const named = process.argv.slice(2);
  const browser = await chromium.launch(launchOptions());
  try {
    for (const game of [lagoon, fullLagoon, derby, season, league, career, camera]) {
      if (named.length > 0 && !named.includes(game.name)) continue;
      const club = await openClub(browser);
      await game(club).finally(club.close);
    }
  } finally {
    await browser.close();
  }
}
