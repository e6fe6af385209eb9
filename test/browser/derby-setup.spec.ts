import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { test } from './club';

test.use({ withTable: false });

test('a bout is Club night unless another is chosen, and a Rookie rematch has the whole teams back', async ({
  club,
}) => {
  const { page, prompt, button } = club;
  const preset = (name) => page.getByRole('radio', { name });
  const rounds = page.getByLabel('Rounds in a jam', { exact: true });
  const home = page.getByRole('region', { name: 'Home' });
  const reserve = shippedTeams[0].skaters.at(-1).name;
  await page.evaluate(`location.hash = '#/new/derby'`);
  await expect(preset('Club night')).toBeChecked();
  await preset('Full rules').check();
  await rounds.fill('7');
  await preset('Rookie').check();
  await expect(rounds).toHaveValue('3');
  await expect(home).not.toContainText(reserve);
  await expect(page.getByRole('radiogroup', { name: 'League' })).toBeHidden();
  await button('Start the bout').click();
  await prompt.waitFor();

  await page.evaluate(`location.hash = '#/new/derby'`);
  await button('The same people again').click();
  await expect(preset('Rookie')).toBeChecked();
  await preset('Club night').check();
  await expect(home).toContainText(reserve);
  await expect(button('Start the bout')).toBeEnabled();
});

test('quick play starts against the novice, and a win brings an offer of the club bot', async ({ club }) => {
  const { page, host, prompt, button } = club;
  const quick = button('Quick play: Hell on Eight Wheels');
  await expect(quick).toContainText('novice bots');
  await quick.click();
  await prompt.waitFor();
  const desk = await host.umpire();
  await desk.caughtUp();
  expect(desk.game.staticData.options.preset).toBe('club-night');
  expect(desk.view.coaches[1].player).toBe('novice');
  await desk.command({ do: 'set-score', seat: 0, score: 99 });
  while ((await desk.settled()).asking) {
    const { question } = desk.asking;
    await (question.type === 'chance' ? desk.deal() : desk.answer(question.proposal));
  }

  await button('Step up to club bots').click();
  await expect.poll(() => desk.view?.coaches[1].player).toBe('club');
  await page.evaluate(`location.hash = '#/'`);
  await expect(quick).toContainText('club bots');
  await desk.leave();
});
