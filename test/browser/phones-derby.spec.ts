import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { Client } from '../host/client';
import { test } from './club';
import { lineOf } from './cut-off';
import { facesIn, PhoneCoach } from './phone-coach';
import { promptOf } from './umpire';

const backInTime = { timeout: 5000 };

/** The last jam of a bout, one round long, and the same deal every time. */
async function openShortBout({ host, page }) {
  const { port, searchParams } = new URL(host.urls.console);
  const umpire = await Client.open(port, searchParams.get('token'));
  const choices = {
    sides: shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' })),
    options: { halfLength: { jams: 1 }, jamRounds: 1 },
    firstHalf: 2,
  };
  const { id } = await umpire.request('create', { kind: 'derby', name: 'Phones', seed: 'thumbs', choices });
  await umpire.request('open', { game: id });
  await umpire.leave();
  await page.goto(`${host.urls.console}#/game/${id}`);
}

test('two coaches play a bout on their phones, through a lost connection and a restart', async ({ club }) => {
  test.setTimeout(180_000);
  const { page, table, host, coach: umpire, prompt, log, dialog, button } = club;
  await openShortBout(club);
  const coaches = (await Promise.all([club.phone(0), club.phone(1)])).map((phone) => new PhoneCoach(phone));
  const [eagles, warriors] = coaches;
  const line = await lineOf(warriors.page);
  for (const screen of [page, table, eagles.page, warriors.page])
    await screen.emulateMedia({ reducedMotion: 'reduce' });

  /** Takes each proposal on its phone until a question of this kind, and gives its seat. Null plays to the end. */
  async function playUntil(wanted) {
    for (;;) {
      const { purpose, seat } = (await umpire.question()) ?? { purpose: null };
      if (purpose === wanted) return seat;
      if (purpose === null) throw new Error(`The bout ended with no "${wanted}"`);
      await coaches[seat].prompt.and(coaches[seat].page.locator('[data-asking]')).waitFor();
      await umpire.answered(() => coaches[seat].confirm());
    }
  }

  await test.step('both line-ups are chosen at once, in secret', async () => {
    await expect(eagles.preview).toHaveText('The Warriors are still choosing.');
    await eagles.tap(eagles.button(/^Jammer/));
    await eagles.tap(eagles.button('Fay Talitee'));
    await eagles.tap(eagles.button('Trainer for Fay Talitee'));
    await warriors.confirm();
    await expect(warriors.prompt).toContainText('Waiting for Eagles');
    await expect(eagles.preview).toHaveText('The Warriors have chosen.');
    await expect(page.getByLabel('Line-up')).toBeHidden();
    await eagles.confirm();
    await expect(log).toContainText(/Eagles line up: .* and Fay Talitee\./);
  });

  await test.step('a hand is on its own phone only, and can be hidden there', async () => {
    for (const { hand } of coaches) await expect(hand.getByRole('button')).toHaveCount(10);
    for (const screen of [page, table]) expect(await facesIn(screen)).toEqual([]);
    await eagles.tap(eagles.button('Hide my hand'));
    await expect.poll(() => facesIn(eagles.page)).toEqual([]);
    await eagles.tap(eagles.button('Look at my cards'));
    eagles.tappedAt = Date.now();
    await eagles.confirm();
    await expect.poll(() => facesIn(eagles.page)).toEqual([]);
    await eagles.tap(eagles.button('Show my hand'));
  });

  await test.step('the umpire answers for a phone, and its hand goes from the Console again', async () => {
    await button('Answer for them').click();
    const shown = page.getByRole('group', { name: 'Your hand' });
    await expect.poll(() => facesIn(shown)).toEqual(await facesIn(warriors.hand));
    await warriors.answered(() => button('Lay these').click());
    await expect(shown).toBeHidden();
    // The pivots start level, so hers is the one speed card that everyone has seen.
    await expect.poll(() => facesIn(page.getByRole('region', { name: 'Warriors' }))).toHaveLength(1);
  });

  await test.step('a phone that is cut off says so, and comes back with the same hand', async () => {
    await expect(warriors.hand.getByRole('img', { name: /[♠♥♦♣]/ })).toHaveCount(10);
    const held = await facesIn(warriors.hand);
    line.cut();
    await eagles.tap(eagles.button('Team'));
    await eagles.page.getByLabel('Offer a block').getByLabel('Always').tap();
    await eagles.button('Back to the bout').tap();
    await expect(log).toContainText('The Eagles are offered blocks always');
    await expect(warriors.page.getByText('Cut off')).toBeVisible({ timeout: 10_000 });
    line.restore();
    await expect(warriors.page.getByText('Cut off')).toBeHidden(backInTime);
    expect(await facesIn(warriors.hand)).toEqual(held);
  });

  await test.step('a tap selects a card or a lane, and another plays it', async () => {
    const mover = coaches[await playUntil('play')];
    const second = (await facesIn(mover.hand))[1];
    await mover.tap(mover.hand.getByRole('button').nth(1));
    await expect(mover.preview).toContainText(`and ${second.slice(0, -1).replace('A', '1')} lateral`);
    await mover.confirm(mover.button(`Play ${second}`));
    await expect(log).toContainText(`plays ${second}`);
    const lane = mover.page
      .getByRole('button', { name: 'End in lane', pressed: false, disabled: false })
      .last();
    const name = await lane.getAttribute('aria-label');
    await mover.tap(lane);
    await mover.confirm();
    await expect(log).toContainText(`${name.replace('End in ', '')}`);
  });

  await test.step('the host restarts before a block, whose cards are then chosen at once', async () => {
    const seat = await playUntil('block');
    const [blocker, mover] = [coaches[seat], coaches[1 - seat]];
    await expect(mover.button('Guard with')).toBeVisible();
    const held = await Promise.all(coaches.map(({ hand }) => facesIn(hand)));
    await host.kill();
    for (const { page } of coaches) await expect(page.getByText('Cut off')).toBeVisible();
    await host.start();
    await Promise.all(coaches.map(({ page }) => expect(page.getByText('Cut off')).toBeHidden(backInTime)));
    expect(await Promise.all(coaches.map(({ hand }) => facesIn(hand)))).toEqual(held);

    const guards = await facesIn(mover.hand.getByRole('button', { pressed: true }));
    await mover.tap(mover.button('Guard with'));
    await expect(mover.preview).toContainText('Ready, if she blocks.');
    await expect(blocker.button('Block with')).toBeVisible();
    await blocker.confirm();
    for (const screen of [blocker.page, table])
      await expect
        .poll(() => facesIn(screen.getByLabel('Block', { exact: true })))
        .toEqual(expect.arrayContaining(guards));
    const next = await umpire.question();
    if (next?.purpose === 'foul') await coaches[next.seat].confirm(coaches[next.seat].button('No foul'));
    await expect(log).toContainText(/dodges|jostles|stops|knocks/);
  });

  await test.step('the jam is skated out by taps, and every screen has the result', async () => {
    // Nobody can score in one round, so the umpire's override spares the bout three jams of overtime.
    await page.getByRole('region', { name: 'Eagles' }).getByRole('button').first().click();
    await dialog.getByLabel('Score', { exact: true }).fill('5');
    await button('Override').click();
    await expect(warriors.page.getByLabel('Scoreboard')).toContainText('5Eagles');
    await playUntil(null);
    for (const result of [prompt, promptOf(table), eagles.prompt, warriors.prompt])
      await expect(result).toContainText('win, 5 to 0!');
    await expect(warriors.page.getByLabel('Box score')).toContainText('Pts');

    // Nothing is offered that a finished bout would refuse.
    await expect(page.getByRole('region', { name: 'Eagles' }).getByRole('button').first()).toBeDisabled();
    await warriors.page.getByRole('button', { name: 'Team', exact: true }).tap();
    await expect(warriors.page.getByRole('button', { name: 'Back to the bout' })).toBeVisible();
    await expect(warriors.page.getByRole('radio')).toHaveCount(0);
  });
});
