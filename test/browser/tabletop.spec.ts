import { expect } from '@playwright/test';
import { test } from './club';
import { promptOf, realLots } from './umpire';

test('two crews of models play to a win with no map, one key for each move', async ({ club }) => {
  const { umpire, prompt, log, table, page, host } = club;
  const terrain = (name) => table.getByRole('region', { name, exact: true });
  async function move(keys) {
    for (const key of keys) await umpire.choose(key);
  }
  await umpire.startGame(['Ada', 'Bertie'], async () => {
    await page.getByLabel('Models on a real table').check();
    await page.getByLabel('Name of island 2').fill('Skull Rock');
    await page.getByLabel('Short evening').check();
    await page.getByLabel('Crew against crew').check();
    await realLots(page);
  });
  await expect(terrain('Deep water')).toContainText('AdaBertie');

  await page.keyboard.press('2');
  await expect(page.getByRole('alert')).toContainText('Touching land ends the move');
  await move('8l');
  await expect(terrain('Beaches')).toContainText('Ada');
  await expect(terrain('Shallows')).toContainText('Bertie');
  await umpire.turns('2 3');
  await expect(prompt).toContainText('Anyone: shoot, fight or trade this turn?');
  await move('yl');
  await expect(prompt).toContainText('Ada: is Bertie within 30 cm?');
  await move('n');
  await expect(log).toContainText("Bertie is out of Ada's reach.");

  await move('2w');
  await expect(terrain('Skull Rock')).toContainText('Ada');
  await umpire.turns('4 k 5');
  await umpire.choose('Enter');
  await umpire.turns('ar 8 8');
  await expect(table.getByLabel('Fight')).toContainText('Tylosaur');
  await umpire.turns('7 7 9');

  await move('8w');
  await umpire.turns('2 3');
  await move('n6w');
  await umpire.turns('4 r r _ _ _');
  await expect(terrain('Temple').getByLabel('holds an idol')).toBeVisible();
  // On the stones Ada is not asked for a move.
  await move('w');
  await umpire.turns('5 r _ _ _ _');
  await move('8w');
  await umpire.turns('6 7');
  await move('n7w');
  await expect(promptOf(table)).toHaveText('Ada wins!');
  expect(await host.check()).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
});

test('a bot is ruled out at once, and a terrain’s key puts a model down even when a card is due', async ({
  club,
}) => {
  const { umpire, prompt, log, page, crew, button } = club;
  await umpire.startGame(['Ada'], async () => {
    await page.getByLabel('Models on a real table').check();
    await page.getByLabel('Bot', { exact: true }).check();
    await expect(page.getByRole('status')).toContainText('A bot cannot move a model. Choose Person for Ada');
    await page.getByLabel('Person', { exact: true }).check();
    await page.getByLabel('Real cards').check();
  });
  await umpire.choose('w');
  await crew('Ada').click();
  await button('Move it').click();
  await page.getByText('Click where Ada should be').waitFor();
  await page.keyboard.press('2');
  await expect(log).toContainText('The umpire moves Ada to Island 2.');
  await expect(prompt).toContainText('encounter card');
});
