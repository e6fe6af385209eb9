import { expect } from '@playwright/test';
import { test } from './club';
import { dealtTo } from './coach';

test('two dealt hands have a cover between them, and a card previews and plays by mouse or key', async ({
  club,
}) => {
  const { page, table, coach, prompt, log } = club;
  const hand = page.getByRole('group', { name: 'Your hand' });
  const faces = (screen) => screen.getByRole('img', { name: /[♠♥♦♣]/ });
  await coach.startBout(() => dealtTo(page, 'home').then(() => dealtTo(page, 'away')));
  await expect(page.getByLabel('Line-up')).toBeHidden();

  for (const seat of [0, 1]) {
    await coach.coachUntil((question) => question.purpose === 'lay' && question.seat === seat);
    await expect(faces(page)).toHaveCount(0);
    await coach.liftCover();
    await expect(hand.getByRole('button')).toHaveCount(10);
    await expect(faces(table)).toHaveCount(0);
  }

  const { text } = await coach.coachUntil(({ purpose }) => purpose === 'play');
  if (text.includes('show me')) await coach.liftCover();
  const lowest = hand.getByRole('button').first();
  const name = await lowest.getByRole('img').first().getAttribute('aria-label');
  await lowest.hover();
  await expect(prompt.getByRole('status')).toContainText(
    `and ${name.slice(0, -1).replace('A', '1')} lateral`,
  );
  await coach.answered(() => lowest.click());
  await expect(log).toContainText(`plays ${name}`);

  await expect(hand).toBeHidden();
  await coach.coachUntil(({ purpose }) => purpose === 'lay');
  await coach.liftCover();
  const rank = (await hand.getByRole('img').last().getAttribute('aria-label')).slice(0, -1);
  await page.keyboard.press(rank.replace('10', '0'));
  await expect(prompt.getByRole('button', { name: `Lay ${rank}` })).toBeVisible();
});

test('a bout left in mid-jam resumes with the cards kept, dealt again, or from the line', async ({
  club,
}) => {
  const { page, table, coach, prompt, log, button } = club;
  await coach.startBout();
  await coach.coachUntil(({ purpose }) => purpose === 'route');
  await coach.accept();
  const asked = await prompt.getByRole('heading').textContent();
  await expect(page.getByLabel('With the cards')).toContainText('lay a speed card on place 1, then draw');
  async function resume(way) {
    await button('Home').click();
    await button('Continue').first().click();
    await button(way).click();
  }

  await resume('we kept them');
  await expect(prompt).toContainText(asked);

  await resume('Deal again');
  await expect(table.getByLabel('Laying out')).toContainText('Shuffle all 52');
  await coach.accept();
  await expect(page.getByRole('img', { name: 'thrust 1' })).not.toHaveCount(0);

  await resume('Restart the jam');
  await expect(log).toContainText('The jam starts again.');
  await expect(page.getByRole('img', { name: 'thrust 0' })).toHaveCount(10);
});

test('the umpire overrides, pauses the clock, and stops after a jam', async ({ club }) => {
  const { page, table, coach, prompt, log, dialog, button } = club;
  await coach.startBout(async () => {
    await page.getByLabel('Who plays the away team').getByLabel('Bot').check();
    await page.getByLabel('By the clock').check();
    await page.getByLabel('Rounds in a jam', { exact: true }).fill('1');
  });
  await expect(table.getByRole('timer')).toHaveText(/^44:\d\d$/);
  await page.getByRole('timer').click();
  await expect(table.getByRole('timer')).toContainText('paused');
  await page.getByRole('timer').click();
  await expect(table.getByRole('timer')).not.toContainText('paused');

  await coach.coachUntil(({ purpose }) => purpose === 'strategy');
  const eagles = page.getByRole('region', { name: 'Eagles' }).getByRole('button');
  await eagles.last().click();
  const [jammer] = (await dialog.getByRole('heading').first().textContent()).trim().split(' ');
  await button('Move her').click();
  await coach.clickCell(15, 6);
  await expect(log).toContainText(`The umpire moves ${jammer}`);
  await eagles.first().click();
  await dialog.getByLabel('Score', { exact: true }).fill('12');
  await button('Override').click();
  await expect(table.getByLabel('Scoreboard')).toContainText('Eagles12');

  await button('Umpire').click();
  await button('Stop after this jam').click();
  await coach.coachUntil(({ purpose }) => purpose === 'break');
  await expect(prompt).toContainText('put the cards away');
  await expect(table.getByRole('timer')).toContainText('paused');
  await button('Leave it here').click();
  await expect(page.getByText('Jam 1: East Side Eagles, West Side Warriors')).toBeVisible();
});

test("a team's panel fits at 1280 by 720, and undoing the jam puts down a skater who was picked up", async ({
  club,
}) => {
  const { page, coach, prompt, button } = club;
  await page.setViewportSize({ width: 1280, height: 720 });
  await coach.startBout(() => page.getByLabel('Who plays the away team').getByLabel('Bot').check());
  await coach.coachUntil(({ purpose }) => purpose === 'lay-out');
  const warriors = page.getByRole('region', { name: 'Warriors' }).getByRole('button');
  await expect(warriors.first()).toHaveAccessibleName(/Warriors 1\d cards bot/);
  const cutOff = (parts) =>
    parts.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent);
  expect(await warriors.first().locator('.one-line').evaluateAll(cutOff)).toEqual([]);

  await warriors.last().click();
  await button('Move her').click();
  await expect(page.getByText('Click where')).toBeVisible();
  await button('Undo').click();
  await expect(page.getByLabel('Line-up')).toBeVisible();
  await coach.accept();
  await expect(prompt.getByText('Field these five')).toBeHidden();
  await expect(page.getByText('Click where')).toBeHidden();
});
