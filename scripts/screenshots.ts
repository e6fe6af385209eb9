import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { openClub } from '../test/browser/served';
import { promptOf, realLots, realThings, Umpire } from '../test/browser/umpire';
import { launchOptions } from './browser.js';

/** Makes the pictures in the README and the docs again, from a seeded game. */
export async function main() {
  const browser = await chromium.launch(launchOptions());
  const { page, table, close } = await openClub(browser);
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

  async function snap(screen, name) {
    await screen.waitForTimeout(4000);
    await screen.screenshot({
      path: join(import.meta.dirname, '../docs/images', `${name}.jpg`),
      quality: 85,
    });
  }

  try {
    await umpire.startGame(['Red', 'Blue', 'Yellow', 'Green'], realLots);
    await playUntil(6, /Hold course for .* in \d turns/);
    await snap(page, 'console');
    await playUntil(13, /turn 2 cards, one for each|turn a card for retainer 3.*It takes/);
    await snap(table, 'table');
  } finally {
    await close();
    await browser.close();
  }
}
