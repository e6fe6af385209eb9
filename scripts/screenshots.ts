import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Coach } from '../test/browser/coach';
import { openClub } from '../test/browser/served';
import { promptOf, realLots, realThings, Umpire } from '../test/browser/umpire';
import { launchOptions } from './browser.js';

async function snap(screen, name, wait = 4000) {
  await screen.waitForTimeout(wait);
  await screen.screenshot({ path: join(import.meta.dirname, '../docs/images', `${name}.jpg`), quality: 85 });
}

async function lagoon({ page, table }) {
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

/** Makes the pictures in the README and the docs again, from seeded games. */
export async function main() {
  const browser = await chromium.launch(launchOptions());
  try {
    for (const game of [lagoon, derby]) {
      const club = await openClub(browser);
      await game(club).finally(club.close);
    }
  } finally {
    await browser.close();
  }
}
