import { expect } from '@playwright/test';
import { northOfExit } from '../rules/bog-a-ten/survey';
import { allStay, test } from './club';

test('crews are asked only when in reach, and then shoot, rob and trade', async ({ club }) => {
  const { umpire, prompt, log, table, crew, page, dialog, button } = club;
  await umpire.startGame(['Ada', 'Bertie'], () => page.getByLabel('Everything').check());
  await allStay(umpire, 2);
  await umpire.turns('2 3');
  await expect(prompt).toContainText('Ada: choose your course');

  await umpire.override('Ada', { 'Red tokens': 3 }, northOfExit(40));
  await umpire.override('Bertie', {}, northOfExit(43));
  await allStay(umpire, 2);
  await umpire.turns('4 5');
  await umpire.choose('m');
  await umpire.turns('j 6 as');
  await expect(table.getByLabel('Shooting')).toContainText('2 hits');
  await umpire.choose('Enter');
  await umpire.turns('7');
  await expect(crew('Bertie').getByLabel('3 men, hero dead, a retainer wounded')).toBeVisible();

  await umpire.choose('f');
  await umpire.turns('k q 8 2 3 4 5');
  await expect(table.getByLabel('Hand to hand')).toContainText('2 pictures');
  await umpire.accept(2);
  await expect(crew('Bertie').getByLabel('2 red tokens')).toBeVisible();

  await allStay(umpire, 2);
  await umpire.turns('6 7');
  await button('Offer a trade').click();
  await dialog.getByLabel('Red tokens from Bertie', { exact: true }).fill('1');
  await umpire.answered(() => button('Make the offer').click());
  await expect(table.getByLabel('Trade')).toContainText('Gives 1 red token');
  await umpire.choose('y');
  await expect(log).toContainText('Ada and Bertie shake on it.');
  await expect(crew('Ada').getByLabel('2 red tokens')).toBeVisible();
});
