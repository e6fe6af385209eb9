import { expect } from '@playwright/test';
import { northOfExit } from '../rules/bog-a-ten/survey';
import { test } from './club';
import { lineOf } from './cut-off';
import { Skipper } from './skipper';
import { promptOf } from './umpire';

const backInSeat = { timeout: 5000 };

test('two phones play to a result by taps, through a cut, a reload and a restart', async ({ club }) => {
  test.slow();
  const { umpire, page, table, log, host, crew } = club;
  await umpire.startGame(['Ada', 'Bertie'], () => page.getByLabel('Jokers', { exact: true }).fill('2'));
  const [ada, bertie] = [new Skipper(await club.phone(0)), new Skipper(await club.phone(1))];
  for (const screen of [page, table, ada.page, bertie.page])
    await screen.emulateMedia({ reducedMotion: 'reduce' });
  const line = await lineOf(bertie.page);
  const cutOff = ({ page: phone }) => phone.getByRole('alert').filter({ hasText: 'Cut off' });
  await umpire.override('Ada', { Jokers: 1 }, northOfExit(40));
  await expect(bertie.prompt).toContainText('Choose your course');
  await bertie.choose('Stay', 'Stay put');
  await expect(bertie.prompt).toContainText('Waiting for Ada');
  line.cut();

  await test.step('a tap on the map shows a course, and only the button sails it', async () => {
    await expect(ada.prompt).toContainText('Your turn');
    await ada.button('Show the whole board').tap();
    const map = ada.page.getByRole('img', { name: 'The Lost Lagoon' });
    const { width, height } = await map.boundingBox();
    const [x, y] = northOfExit(20);
    const position = { x: (x * width) / 305, y: height / 2 + ((y - 183 / 2) * width) / 305 };
    await map.tap({ position });
    await map.tap({ position });
    await ada.choose(/^Sail (19|20|21) cm, ending in deep water/);
    await expect(promptOf(table)).toContainText('Ada and Bertie: turn your encounter cards');
  });

  await test.step('a phone that is cut off says so, and comes back to the question that it missed', async () => {
    await expect(cutOff(bertie)).toBeVisible();
    await expect(bertie.prompt).toContainText('Waiting for Ada');
    line.restore();
    await expect(bertie.prompt).toContainText('Turn an encounter card', backInSeat);
    await expect(cutOff(bertie)).toBeHidden();
  });

  await test.step('a double tap on a card counts once', async () => {
    await ada.tapsTwice('K');
    await ada.turns('Q 2');
    await bertie.turns('3');
    await expect(ada.prompt).toContainText('Play a joker?');
    await expect(log.getByText(/Tylosaur/)).toHaveCount(1);
    await ada.choose('Keep the joker');
  });

  await test.step('a phone that is reloaded is back in its seat, and aims', async () => {
    await ada.page.reload();
    await expect(ada.prompt).toContainText('Take aim', backInSeat);
    const [first, second] = await ada.page.locator('[data-foe]').all();
    for (const man of ['The hero', 'Retainer 1', 'Retainer 2', 'Retainer 3']) {
      await ada.page.getByTitle(man, { exact: true }).tap();
      await (man === 'The hero' ? second : first).getByRole('figure').tap();
    }
    await ada.choose('Fire as shown');
    await expect(table.locator('[data-foe="0"] .shooter')).toHaveCount(3);
    await expect(table.locator('[data-foe="1"]').getByTitle('The hero')).toBeVisible();
    await ada.choose('Play your joker');
    await expect(log).toContainText('The hero has a joker: 6 + 15 = 21.');
  });

  await test.step('the host is killed in mid-fight', async () => {
    await host.kill();
    for (const phone of [ada, bertie]) await expect(cutOff(phone)).toBeVisible();
    await host.start();
    await Promise.all([ada, bertie].map((phone) => expect(cutOff(phone)).toBeHidden(backInSeat)));
    await expect(bertie.prompt).toContainText('Waiting for Ada: turn 3 more cards');
    await ada.turns('A A A 2');
  });

  await crew('Ada').click();
  await page.getByRole('dialog').getByLabel(/idol/i).check();
  await page.getByRole('button', { name: 'Override' }).click();
  await expect(ada.page.getByRole('banner').getByLabel('holds an idol')).toBeVisible();
  await ada.choose(/^Exit$/, 'Sail for the exit');
  await bertie.choose('Sail for');
  for (const screen of [page, table, ada.page, bertie.page])
    await expect(screen.getByLabel('Result').getByRole('listitem').first()).toContainText('Adaescaped');
  await expect(bertie.prompt).toContainText('Ada wins!');
  expect(await host.check()).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
});
