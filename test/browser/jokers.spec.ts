import { expect } from '@playwright/test';
import { spots } from '../rules/bog-a-ten/survey';
import { allStay, test } from './club';
import { promptOf } from './umpire';

const withJokers = (page) => page.getByLabel('Jokers', { exact: true }).fill('4');

test('a joker is kept, passes an encounter on, is fired, bites, and buys a repair', async ({ club }) => {
  const { umpire, prompt, log, table, crew, button } = club;
  await umpire.startGame(['Ada', 'Bertie'], withJokers);
  await allStay(umpire, 2);
  await umpire.turns('x x x k 2 3');
  await expect(crew('Ada').getByLabel('3 jokers')).toBeVisible();
  await expect(table.getByLabel('Tylosaur')).toContainText('48 hits');

  await expect(prompt).toContainText('Ada: play a joker?');
  // A shot of 2, typed without looking, and Enter after it from habit.
  await umpire.choose('2', 'Enter');
  await expect(crew('Ada').getByLabel('3 jokers')).toBeVisible();
  await umpire.undo();

  await umpire.choose('2', 'p');
  await expect(table.getByRole('status')).toHaveText(/^Ada sends a Tylosaur after Bertie! /);
  await expect(button('Play your joker')).toBeHidden();
  await umpire.turns('2 2 3 3 x');
  await expect(log).toContainText(
    "kills one of Bertie's retainers and holes the launch: 15 damage leaves 15",
  );

  await expect(button('Repair first')).toBeHidden();
  await allStay(umpire, 2);
  await umpire.turns('q 4 4');
  await umpire.choose('Enter');
  await expect(promptOf(table)).toContainText('play your joker');
  await umpire.turns('p');
  await expect(log).toContainText('The hero has a joker: 6 + 15 = 21.');
  await umpire.undo();
  await expect(crew('Ada').getByLabel('2 jokers')).toBeVisible();
  await umpire.turns('2 2 3 3 9');

  await umpire.answered(() => button('Repair first').click());
  await umpire.turns('7');
  await expect(crew('Ada').getByLabel('integrity 28')).toBeVisible();
  await expect(prompt).toContainText('Ada: choose your course');
  expect(await club.host.check()).toMatchObject({ ok: true, notReplayed: 0 });
});

test('a joker finds four tokens or salvage, and is offered beside a dealt card too', async ({ club }) => {
  const { umpire, prompt, log, crew, button, page, dialog } = club;
  await umpire.startGame(['Ada', 'Bertie'], withJokers);
  await umpire.override('Ada', { Jokers: 1 }, spots.island);
  await umpire.override('Bertie', { Jokers: 1, Men: 2 }, spots.beach);
  await allStay(umpire, 2);
  await umpire.turns('2 3 x');
  await umpire.choose('b', 'Enter');
  await expect(crew('Ada').getByLabel('4 black tokens')).toBeVisible();

  await expect(prompt).toContainText('Bertie: play a joker for salvage?');
  await umpire.choose('p');
  await umpire.turns('5h');
  await expect(log).toContainText('finds a castaway');
  await expect(crew('Bertie').getByLabel('3 men')).toBeVisible();

  await allStay(umpire, 2);
  await umpire.turns('4 5');
  await crew('Ada').click();
  await dialog.getByLabel('App deals').check();
  await page.keyboard.press('Escape');
  await expect(button('Turn the card')).toBeVisible();
  await umpire.answered(() => button('Play your joker').click());
  await umpire.answered(() => button('Four red').click());
  await expect(crew('Ada').getByLabel('4 red tokens')).toBeVisible();
  await expect(prompt).toContainText('Ada: choose your move');
});

test('a typed card is corrected to a held joker', async ({ club }) => {
  const { umpire, page, dialog, log, crew } = club;
  await umpire.startGame(['Ada'], withJokers);
  await umpire.override('Ada', { Jokers: 1 }, spots.deep);
  await allStay(umpire, 1);
  await umpire.turns('k 4');
  await umpire.turns('9 2');
  await page.getByTitle('Ada: card for the hero').click();
  await dialog.getByRole('button', { name: 'Play your joker' }).waitFor();
  await page.keyboard.press('p');
  await expect(dialog.getByLabel('Instead')).toContainText('The hero has a joker');
  await expect(dialog.getByRole('img', { name: 'joker straw' })).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Correct it' }).click();
  await expect(log).toContainText('The hero has a joker: 6 + 15 = 21.');
  await expect(crew('Ada').getByLabel('1 joker')).toBeHidden();
});
