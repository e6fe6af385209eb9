import { expect } from '@playwright/test';
import { allStay, test } from './club';
import { promptOf, realThings } from './umpire';

test('a card on the strip is corrected after a look at what changes, and that can be undone', async ({
  club,
}) => {
  const { page, table, umpire, prompt, log, dialog, strip } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await allStay(umpire, 2);
  await umpire.turns('K 5 3 8 8 7 7 9');
  await expect(club.crew('Ada')).toContainText('21');

  await strip.nth(6).click();
  await expect(dialog).toContainText('Correct Ada: card for retainer 3');
  await dialog.getByRole('group').waitFor();
  await page.keyboard.press('8');
  await expect(dialog.getByLabel('No longer', { exact: true })).toContainText('48 does not beat 48');
  await expect(dialog.getByLabel('Instead')).toContainText('49 beats 48');
  await expect(dialog.getByLabel('Set aside')).toContainText('9');
  await expect(club.crew('Ada')).toContainText('21');
  await dialog.getByRole('button', { name: 'Correct it' }).click();

  await expect(strip).toHaveText([...'K538878']);
  await expect(club.button('Shoe: 70')).toBeVisible();
  await expect(log).not.toContainText('does not beat');
  await expect(table.getByRole('img', { name: 'integrity 30' })).toHaveCount(2);
  await umpire.choose('Control+z');
  await expect(strip).toHaveText([...'K5388779']);

  await test.step('a card that is now missing is asked for, and the later ones keep their places', async () => {
    await strip.nth(2).click();
    await dialog.getByRole('group').waitFor();
    await page.keyboard.press('q');
    await expect(dialog).toContainText('Play goes on with Bertie: turn another card');
    umpire.lastCardAt = Date.now();
    await umpire.accept();
    await umpire.turns('2');
    await expect(log).toContainText('9 damage leaves 21');
    await expect(prompt).toContainText('Bertie: turn 4 cards');
  });
});

test('overrides are logged and can be undone, and the log opens its rule', async ({ club }) => {
  const { umpire, log, dialog, button, crew } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await crew('Bertie').click();
  await dialog.getByLabel('Integrity', { exact: true }).fill('12');
  await button('Red tokens: one more').click();
  await dialog.getByRole('button', { name: 'Override' }).click();
  await expect(log).toContainText("The umpire changes Bertie's integrity from 30 to 12.");
  await expect(crew('Bertie').getByRole('img', { name: '1 red token' })).toBeVisible();

  await crew('Bertie').click();
  await button('Move it on the map').click();
  await umpire.clickLagoon([72, 142]);
  await expect(crew('Bertie')).toContainText('Bone Cay');
  await umpire.choose('Control+z');
  await expect(crew('Bertie')).toContainText('Deep');

  await umpire.place({ Ada: [68, 80] });
  await umpire.accept(2);
  await log.getByRole('button', { name: 'Read rule B8' }).click();
  await expect(dialog).toContainText(/B8.*Published.*Our ruling/s);
  await expect(dialog.getByLabel('Text of the rules')).not.toContainText('B9');
});

test('crews join, sit out, retire and go to the bot, and time is called', async ({ club }) => {
  const { table, umpire, prompt, log, dialog, button, crew } = club;
  await umpire.startGame(['Ada', 'Bertie', 'Cleo']);
  await button('Umpire').click();
  await dialog.getByLabel('Name of the latecomer').fill('<b>Dev</b>');
  await button('Join').click();
  await expect(table.getByRole('complementary')).toContainText('<b>Dev</b>');

  for (const [name, wish] of [
    ['Ada', 'Sit out'],
    ['Cleo', 'Retire'],
  ]) {
    await crew(name).click();
    await dialog.getByRole('button', { name: wish }).click();
  }
  await crew('Bertie').click();
  await dialog.getByLabel('Bot').click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(promptOf(table)).toContainText('<b>Dev</b>: choose your course');

  await crew('Ada').click();
  await button('Come back').click();
  await expect(prompt).toContainText('choose your course');
  await expect(button('Turn to Ada')).toBeVisible();
  await umpire.accept(2);
  await expect(log).toContainText('Bertie sails');
  await button('Umpire').click();
  await button('Call time').click();
  await expect(table.getByText('Last turn', { exact: true })).toBeVisible();
  const things = realThings('last turn');
  while (await umpire.playOne(things));
  await expect(promptOf(table)).toContainText('Time!');
  await expect(table.getByLabel('Result').getByRole('listitem').last()).toContainText('Cleoretired');
});

test('the shoe counts down, warns of a card too many, and can be shuffled', async ({ club }) => {
  const { page, umpire, button } = club;
  await umpire.startGame(['Ada']);
  await allStay(umpire, 1);
  await umpire.turns('K K K K K K K K');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await umpire.turns('K');
  await expect(page.getByRole('alert')).toContainText('one K more than two decks hold');
  await button('Shoe: 69').click();
  await button('We have shuffled').click();
  await expect(button('Shoe: 78')).toBeVisible();
});

test('a log that was scrolled back returns to its end at the next answer', async ({ club }) => {
  const { umpire, log } = club;
  await umpire.startGame(['Ada', 'Bertie', 'Cleo', 'Dev']);
  await umpire.accept(4);
  await log.evaluate((pane) => {
    pane.style.maxHeight = '4rem';
    pane.scrollTop = -pane.scrollHeight;
  });
  const scrolled = () => log.evaluate((pane) => pane.scrollTop);
  await expect(log.getByRole('listitem').first()).toBeInViewport();
  expect(await scrolled()).toBeLessThan(0);
  await umpire.undo();
  await expect.poll(scrolled).toBe(0);
});

test("an empty field in a crew's dialog is refused in a player's words", async ({ club }) => {
  const { page, umpire, crew, dialog, button } = club;
  await umpire.startGame(['Ada']);
  await crew('Ada').click();
  await dialog.getByLabel('Men', { exact: true }).fill('');
  await button('Move it on the map').click();
  await expect(page.getByText('That cannot be: the men must be a number.').first()).toBeVisible();
});
