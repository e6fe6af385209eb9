import { expect } from '@playwright/test';
import { allStay, test } from './club';
import { faultsOnTheWall } from './legibility';
import { realLots } from './umpire';

test.use({ withShow: true });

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

  // The Table's time now goes by a frame at each look, so a scene can leave only because of what is typed.
  await table.clock.install();
  await table.clock.pauseAt(Date.now() + 60_000);
  async function playing() {
    await table.clock.runFor(20);
    return (await table.locator('[data-moment]:not(.v-leave-active)').allTextContents()).join();
  }
  await umpire.undo();
  await table.clock.runFor(500);
  await umpire.turns('4');
  await expect.poll(playing).toContain('4 tentacles!');
  await umpire.undo();
  await expect.poll(playing).toBe('');

  await table.clock.runFor(500);
  await umpire.turns('2');
  await expect.poll(playing).toContain('2 tentacles!');
  await umpire.accept();
  await page.keyboard.type('9999');
  await expect(log).toContainText('kills the tentacle');
  await expect(prompt).toContainText('choose your course');
  await expect(table.getByRole('status')).toContainText('Ada takes on 2 creatures and kills 2.');
  await expect.poll(playing).toContain('2 tentacles!');
  // Play has run ahead, so it leaves well before its time.
  await table.clock.runFor(1500);
  expect(await playing()).toBe('');
});
