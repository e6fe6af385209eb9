import { expect } from '@playwright/test';
import { readingTime } from '../../renderer/kit/input/trailing-keys';
import { skipTheCards } from '../../games/bog-a-ten/rules/chances';
import { habitWindow } from '../../renderer/kit/input/typist';

/** Someone who knows nothing of either game, and presses the keys that the guide shows. */
export class Learner {
  guide;
  lastCardAt = 0;

  constructor(public page) {
    this.guide = page.getByRole('region', { name: 'Guide' });
  }

  /** What the panel shows, read in one go. */
  read() {
    return this.guide.evaluate((panel) => ({
      shown: `${panel.dataset.revision} ${panel.innerText}`,
      keys: [...panel.querySelectorAll('kbd')]
        .filter((key) => key.checkVisibility())
        .map((key) => key.innerText),
      hasCard: panel.querySelector('[role=img]') !== null,
    }));
  }

  /** Does the one thing that is asked. False if nothing is. */
  async obey() {
    const { shown, keys, hasCard } = await this.read();
    if (keys.length === 0) return false;
    // Straight after a card, Enter and the card keys count as habit. Nobody reads that fast.
    const pause = ['R', 'B'].includes(keys[0]) ? readingTime : habitWindow;
    if ((!hasCard || shown.includes('A ball')) && keys[0] !== 'Space')
      await this.page.waitForTimeout(Math.max(0, this.lastCardAt + pause - Date.now()));
    for (const key of keys) await this.page.keyboard.press(key);
    // Skipping a volley stands for its cards, so an Enter straight after it is habit too.
    if (hasCard || keys.includes(skipTheCards.key)) this.lastCardAt = Date.now();
    await expect.poll(async () => (await this.read()).shown, { intervals: [20] }).not.toBe(shown);
    return true;
  }

  async obeyUntil(words) {
    while (!words.test((await this.read()).shown)) expect(await this.obey()).toBe(true);
  }

  async finish() {
    while (await this.obey());
  }
}
