import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted } from '../engine/sitting';
import { graveFaults } from './axe';
import { test } from './club';
import { takeSeat } from './served';
import { promptOf } from './umpire';

const career = {
  terms: { league: 'minor', legs: 1, options: { preset: 'club-night', halfLength: { jams: 2 } } },
  entries: shippedTeams.map((team) => ({ team, cards: 'dealt' })),
  career: { seed: 'between' },
};

/** Plays the campaign's next bout by its proposals. It gives the name of the home team. */
async function playBout(umpire, campaign) {
  accepted(await umpire.request('play-next', { campaign }));
  while (!(await umpire.settled()).snapshot.outcome) {
    const { question } = umpire.asking;
    accepted(await (question.draw ? umpire.deal() : umpire.answer(question.proposal)));
  }
  return umpire.game.staticData.teams[0].name;
}

async function afterOneRound({ host }) {
  const umpire = await host.umpire();
  const begun = await umpire.request('begin-campaign', { kind: 'derby', name: 'Thursdays', choices: career });
  const campaign = accepted(begun).id;
  const homeTeams = [await playBout(umpire, campaign), await playBout(umpire, campaign)];
  await umpire.leave();
  return homeTeams;
}

const optionIn = (place, name) => place.getByRole('button', { name: new RegExp(`^${name}`) });
const expectChosen = (option, chosen = true) =>
  expect(option).toHaveAttribute('aria-pressed', String(chosen));

test('phones and the Console choose together, through a kill, while the Table tells the story', async ({
  club,
}) => {
  test.setTimeout(240_000);
  const { page, table, host } = club;
  const [earlier, latest] = await afterOneRound(club);
  const phone = await club.phone(0);
  await phone.getByRole('button', { name: 'Make your choices' }).tap();
  await expect(phone.getByRole('article')).toHaveAccessibleName(latest);

  await page.getByRole('button', { name: 'Thursdays' }).click();
  const card = (name) => page.getByLabel('Between games').getByRole('article', { name });
  const onTable = (name) => table.getByLabel('Who is ready').getByRole('listitem').filter({ hasText: name });
  await expect(table.getByRole('heading', { name: 'Previously' })).toBeVisible();
  await expect(table.getByLabel('Leaders').getByRole('listitem')).toHaveCount(4);
  await optionIn(phone, 'Scout').tap();
  await expectChosen(optionIn(card(latest), 'Scout'));
  await optionIn(card(latest), 'Ready').click();
  await expectChosen(optionIn(phone, 'Ready'));
  await expect(onTable(latest).getByRole('img')).toHaveAccessibleName('Ready');
  await expect(onTable(earlier).getByRole('img')).toHaveAccessibleName('Choosing');
  for (const screen of [page, phone, table]) expect(await graveFaults(screen)).toEqual([]);

  await host.kill();
  await host.start();
  await expect(phone.getByText('Cut off')).toBeHidden();
  await phone.reload();
  await phone.getByRole('button', { name: 'Make your choices' }).tap();
  await expectChosen(optionIn(phone, 'Scout'));
  await optionIn(phone, 'Scout').tap();
  await expectChosen(optionIn(card(latest), 'Scout'), false);
  await expect(onTable(latest).getByRole('img')).toHaveAccessibleName('Ready');

  await page.getByRole('button', { name: 'Phones' }).click();
  await club.dialog.getByRole('button', { name: earlier }).click();
  await expect(club.dialog.getByLabel(`Code for ${earlier}`)).toBeVisible();
  const second = await club.openPhone(await club.dialog.getByLabel('The same as a link').inputValue());
  await expect(second.getByRole('heading', { name: earlier })).toBeVisible();
  await takeSeat(second);
  await expect(second.getByRole('article')).toHaveAccessibleName(earlier);
  await page.keyboard.press('Escape');

  const fixtures = page.getByRole('listitem').filter({ has: page.getByRole('button', { name: /^Play/ }) });
  await fixtures
    .filter({ hasText: earlier.split(' ').at(-1) })
    .getByRole('button')
    .first()
    .click();
  await expect(promptOf(second)).toBeVisible();
  await expect(table.getByRole('heading', { name: 'Previously' })).toBeHidden();
});

test("the arrows and Space work through every member's choices", async ({ club }) => {
  const { page } = club;
  await afterOneRound(club);
  await page.getByRole('button', { name: 'Thursdays' }).click();
  const cards = page.getByLabel('Between games').getByRole('article');
  await optionIn(cards.first(), 'Rest').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expectChosen(optionIn(cards.nth(1), 'Scout'));
  await page.keyboard.press('Tab');
  await expect(optionIn(cards.nth(1), 'Ready')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(optionIn(cards.nth(2), 'Rest')).toBeFocused();
});

for (const title of ['Bog-A-Ten', 'Hell on Eight Wheels'])
  test(`one click begins a solo campaign of ${title}, and another goes on with it`, async ({ club }) => {
    const { page } = club;
    const solo = page.getByRole('button', { name: `Solo campaign: ${title}` });
    await solo.click();
    await expect(page.getByLabel('How it stands')).toBeVisible();
    const address = page.url();
    await page.getByRole('button', { name: 'Home' }).click();
    await expect(solo).toContainText('Go on');
    await solo.click();
    await expect(page).toHaveURL(address);
  });
