import { expect } from '@playwright/test';
import { allStay, test } from './club';
import { faultsOnTheWall } from './legibility';
import { realLots } from './umpire';

test('moments play on the Table, never hold up typing, and are cleared by undo', async ({ club }) => {
  const { page, table, umpire, prompt, log } = club;
  const moment = (name) => table.locator(`[data-moment=${name}]`);
  await umpire.startGame(['Ada'], realLots);
  await allStay(umpire, 1);

  await umpire.turns('as');
  await expect(moment('ace')).toContainText('Bog-A-Ten wakes!');
  await umpire.turns('8');
  await expect(moment('tentacles')).toContainText('8 tentacles!');
  await expect(moment('ace')).toHaveCount(0);
  expect((await table.evaluate(faultsOnTheWall)).faults).toEqual([]);

  // With the Table's timers stopped, a scene can go only because of what is typed.
  await table.clock.install();
  await table.clock.pauseAt(Date.now() + 60_000);
  await umpire.undo();
  await umpire.turns('2');
  await expect(moment('tentacles')).toContainText('2 tentacles!');
  await umpire.undo();
  await table.clock.runFor(400);
  await expect(table.locator('[data-moment]')).toHaveCount(0);

  await umpire.turns('2');
  await umpire.accept();
  await page.keyboard.type('9999');
  await expect(log).toContainText('kills the tentacle');
  await expect(prompt).toContainText('choose your course');
  await expect(moment('tentacles')).toHaveCount(1);
  // Play has run ahead, so it leaves well before its time.
  await table.clock.runFor(1900);
  await expect(table.locator('[data-moment]')).toHaveCount(0);
});
