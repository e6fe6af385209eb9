import { expect } from '@playwright/test';
import { test } from './club';
import { translate } from './translator';
import { playUntil } from './wall';

/** Every letter on the page, whatever its case and its place. What a screen reader is told depends on timing. */
function lettersOn(page) {
  return page.evaluate(() => {
    const body = document.body.cloneNode(true);
    for (const unseen of body.querySelectorAll('.unseen')) unseen.remove();
    return [...body.textContent.toUpperCase().replace(/\s/g, '')].sort().join('');
  });
}

test('a page that the browser translates goes on following the game', async ({ club }) => {
  const { host, page, table, open } = club;
  const desk = await host.umpire();
  await desk.create({
    crews: ['red', 'blue'].map((colour) => ({ name: `Ada ${colour}`, colour, cards: 'real' })),
  });
  const address = `${host.urls.console}#/game/${desk.game.id}`;
  await page.goto(address);
  const pairs = [
    [page, await open(address, page.viewportSize())],
    [table, await open(host.urls.table, table.viewportSize())],
  ];
  for (const screen of pairs.flat()) await screen.getByLabel('Prompt').waitFor();
  for (const screen of [page, table]) await screen.evaluate(translate);

  async function expectAlike() {
    for (const [translated, plain] of pairs) {
      await plain.locator(`[data-question="${desk.asking.question.key}"]`).waitFor();
      await expect(async () => expect(await lettersOn(translated)).toBe(await lettersOn(plain))).toPass({
        timeout: 10_000,
      });
    }
  }
  await desk.stay();
  await desk.turns('K 2');
  await expectAlike();
  await playUntil(desk, (question) => question.for === 'attack', '3');
  await desk.inGame('undo');
  await expectAlike();
  await playUntil(desk, (question) => question.for === 'move', '5');
  await expectAlike();

  await expect(table.getByLabel('Prompt')).toContainText(/Ada red and Ada blue: CHOOSE YOUR MOVES/);
  await expect(page.locator('kbd font, .card font')).toHaveCount(0);
  await desk.leave();
});
