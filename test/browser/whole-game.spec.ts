import { expect } from '@playwright/test';
import { test } from './club';
import { promptOf, realLots, realThings } from './umpire';

test('three crews play Classic to a win, every card typed, while the Table follows', async ({ club }) => {
  test.setTimeout(240_000);
  const { page, table, umpire, prompt, log, host } = club;
  for (const screen of [page, table]) await screen.emulateMedia({ reducedMotion: 'reduce' });
  await expect(table.getByText('The game will appear here')).toBeVisible();
  await umpire.startGame(['Ada', 'Bertie', 'Cleo'], realLots);
  await expect(promptOf(table)).toContainText('Ada, Bertie and Cleo: choose your moves');

  await umpire.clickLagoon([95, 34]);
  await umpire.answered(() => club.button('Sail for Little Ember').click());

  const things = realThings('club night');
  let shoesEmptied = 0;
  while (await umpire.playOne(things)) {
    const question = await prompt.getAttribute('data-question');
    await table.locator(question ? `[data-question="${question}"]` : '[aria-label=Result]').waitFor();
    if (umpire.tally.cards === 78 * (shoesEmptied + 1)) {
      shoesEmptied += 1;
      await expect(table.getByRole('alert')).toContainText('The shoe is empty');
    }
  }

  const [, winner] = (await prompt.textContent()).match(/^(\w+) wins!/);
  await expect(log).toContainText(`${winner} is out through the exit with an idol!`);
  await expect(log).not.toContainText('check the shoe');
  await expect(promptOf(table)).toHaveText(`${winner} wins!`);
  for (const screen of [page, table]) {
    await expect(screen.getByLabel('Result').getByRole('listitem').first()).toContainText(
      `${winner}escaped with an idol`,
    );
  }
  expect(shoesEmptied).toBeGreaterThan(0);
  expect(await host.check()).toMatchObject({ ok: true, games: 1, notReplayed: 0 });

  await club.button('Home').click();
  await expect(page.getByText(`Won by ${winner}`)).toBeVisible();
});
