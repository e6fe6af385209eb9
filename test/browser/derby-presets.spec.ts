import { expect } from '@playwright/test';
import { presets } from '../../games/derby/rules/presets';
import { shippedTeams } from '../../games/derby/rules/setup';
import { test } from './club';
import { facesIn, PhoneCoach } from './phone-coach';
import { promptOf } from './umpire';

test.use({ withTable: false });

const real = { cards: 'real' };
const dealt = { cards: 'dealt' };
const bot = { cards: 'dealt', player: 'novice' };
const result = /win, \d+ to \d+!|A draw/;

/** The last jam of a bout, which the home side leads by one, with the same deal every time. */
async function openLastJam({ host, page }, preset, ...seats) {
  const desk = await host.umpire();
  const sides = seats.map((seat, i) => ({ team: shippedTeams[i], ...seat }));
  const options = { preset, halfLength: { jams: 1 }, jamRounds: preset === 'club-night' ? 3 : 2 };
  const choices = { sides, options, firstHalf: 2 };
  const { id } = await desk.request('create', { kind: 'derby', name: 'Presets', seed: 'thumbs', choices });
  await desk.command({ do: 'set-score', seat: 0, score: 1 });
  await page.goto(`${host.urls.console}#/game/${id}`);
  await promptOf(page).waitFor();
  return desk;
}

/** Plays to the first question of a kind, takes its answer back, and is asked it again. */
async function undoOnce({ coach }, wanted, answer) {
  let question;
  while ((question = await coach.question()).purpose !== wanted) await answer(question);
  await answer(question);
  await coach.question();
  await coach.undo();
  expect((await coach.question()).key).toBe(question.key);
}

for (const [preset, { name }] of Object.entries(presets)) {
  test(`${name}: two real decks play to a result, and no speed card is typed twice`, async ({ club }) => {
    test.setTimeout(150_000);
    const { coach, prompt } = club;
    await openLastJam(club, preset, real, real);
    await undoOnce(club, 'strategy', () => coach.coachOne());

    const speedCards = [];
    coach.keys = {};
    for (let question; (question = await coach.question()); await coach.coachOne())
      if (['tie', 'speed'].includes(question.purpose)) speedCards.push(question.key.replace(/\w+$/, ''));
    await expect(prompt).toContainText(result);
    expect(speedCards.length).toBeGreaterThan(0);
    expect(speedCards).toEqual([...new Set(speedCards)]);
    expect((coach.keys.tie ?? 0) + coach.keys.speed).toBe(speedCards.length);
  });

  test(`${name}: a dealt hand plays a bot to a result`, async ({ club }) => {
    test.setTimeout(150_000);
    const { coach, prompt, host } = club;
    await openLastJam(club, preset, dealt, bot);
    await undoOnce(club, 'play', () => coach.coachOne());
    while (await coach.coachOne());
    await expect(prompt).toContainText(result);
    expect(await host.check()).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
  });

  test(`${name}: a phone plays a bot to a result`, async ({ club }) => {
    test.setTimeout(150_000);
    const { page, coach } = club;
    const desk = await openLastJam(club, preset, dealt, bot);
    const phone = new PhoneCoach(await club.phone(0));
    async function tapOne({ key, seat }) {
      // So soon after a phone's answer, the Console would take a key for a late answer to the same question.
      if (seat !== 0) return coach.answered(() => desk.answer(true));
      await expect(phone.prompt).toHaveAttribute('data-question', key);
      await expect(page.getByRole('group', { name: 'Your hand' })).toBeHidden();
      await coach.answered(() => phone.confirm());
    }
    await undoOnce(club, 'play', tapOne);
    for (let question; (question = await coach.question());) await tapOne(question);
    await expect(phone.prompt).toContainText(result);
  });
}

test('a real pack card is typed after a dealt one is in, and either real one can be corrected', async ({
  club,
}) => {
  const { page, coach, strip, dialog, log } = club;
  const desk = await openLastJam(club, 'club-night', real, real);
  await coach.coachUntil(({ purpose }) => purpose === 'pace-card');
  await expect(page.getByRole('group', { name: 'Formations' })).toContainText('♣ Wall');
  await coach.turns('3c 5d');
  await expect(log).toContainText('Warriors win the pace: 5 beats 3');

  await strip.first().click();
  await dialog.getByRole('group').first().waitFor();
  await page.keyboard.type('6h');
  await dialog.getByText('Correct it').click();
  await expect(log).toContainText('Eagles win the pace: 6 beats 5');

  await desk.command({ do: 'restart-jam' });
  await desk.command({ do: 'seat', seat: 1, player: 'person', cards: 'dealt' });
  await expect(log).toContainText('dealt again');
  expect(await coach.coachUntil(({ purpose }) => purpose.startsWith('pace'))).toMatchObject({ seat: 1 });
  await coach.coachOne();
  expect(await coach.question()).toMatchObject({ purpose: 'pace-card', seat: 0 });
  await expect(page.getByRole('group', { name: 'Your hand' })).toBeHidden();
  await expect(page.getByLabel('Preview')).not.toContainText('If it wins');
});

test('at one Console, a pack card is previewed behind the cover, and two clicks play a jammer', async ({
  club,
}) => {
  const { page, coach, prompt, log } = club;
  const cards = page.getByRole('group', { name: 'Your hand' }).getByRole('button');
  const preview = page.getByLabel('Preview');
  await openLastJam(club, 'club-night', dealt, dealt);
  await coach.coachUntil(({ purpose }) => purpose === 'pace');
  for (let seat = 0; seat < 2; seat++) {
    await expect(preview).toBeHidden();
    expect(await facesIn(page)).toEqual([]);
    if ((await coach.question()).text.includes('show me')) await coach.liftCover();
    const [lowest] = await facesIn(cards);
    await expect(cards.first()).toContainText(
      { '♣': 'Wall', '♠': 'Gauntlet', '♥': 'Screen', '♦': 'Whip' }[lowest.at(-1)],
    );
    await cards.first().hover();
    await expect(preview).toContainText(`${lowest} is within Strategy`);
    await expect(preview).toContainText(/They hold nothing that beats it.*%/);
    await coach.answered(() => cards.first().click());
  }

  await coach.liftCover();
  const [low, next] = await facesIn(cards);
  await cards.nth(1).click();
  await cards.first().hover();
  await expect(prompt.getByLabel('Her two cards')).toContainText(
    new RegExp(`Speed ${next}.*Strategy ${low}`),
  );
  await coach.answered(() => cards.first().click());
  await expect(log).toContainText(`plays ${low}`);
});

test("one key swaps which of a rookie's cards is speed", async ({ club }) => {
  const { page, coach, prompt } = club;
  await openLastJam(club, 'rookie', dealt, bot);
  await coach.coachUntil(({ purpose }) => purpose === 'play');
  const [speed, strategy] = (await prompt.getByLabel('Her two cards').textContent()).match(/\w+[♠♥♦♣]/g);
  await expect(prompt.getByRole('button', { name: 'from the deck' })).toBeHidden();
  await page.keyboard.press('s');
  await coach.answered(() => prompt.getByRole('button', { name: `Play ${strategy} ${speed}` }).click());
  await expect(
    club.strip.and(page.locator('[title$="speed card"]')).getByRole('img', { name: strategy }),
  ).not.toHaveCount(0);
});

test('two phones choose pack cards at once, and neither sees the other’s until both are in', async ({
  club,
}) => {
  const { page, log } = club;
  await openLastJam(club, 'club-night', dealt, dealt);
  const phones = [new PhoneCoach(await club.phone(0)), new PhoneCoach(await club.phone(1))];
  for (let question; (question = await club.coach.question()).purpose !== 'pace';) {
    await expect(phones[question.seat].prompt).toHaveAttribute('data-question', question.key);
    await club.coach.answered(() => phones[question.seat].confirm());
  }
  const [eagles, warriors] = phones;
  for (const { prompt } of phones) await expect(prompt).toContainText('Choose a pack card');
  const before = await facesIn(warriors.page);
  const [card] = await facesIn(eagles.hand);
  await eagles.tap(eagles.hand.getByRole('button').first());
  await expect(eagles.preview).toContainText(`${card} is within Strategy`);
  await eagles.confirm();
  await expect(eagles.prompt).toContainText(`Your pack card is ${card}.`);
  expect(await facesIn(warriors.page)).toEqual(before);
  expect(await facesIn(page)).toEqual([]);
  await expect(log).not.toContainText('pack card is');
  await warriors.confirm();
  await expect(log).toContainText(`pack card is ${card}.`);
});
