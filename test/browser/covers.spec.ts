import { setTimeout as wait } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { uncoverPause } from '../../games/derby/ui/console/deliberate-keys';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted } from '../engine/sitting';
import { test } from './club';
import { facesIn, PhoneCoach } from './phone-coach';
import { readPrompt } from './prompt';
import { promptOf } from './umpire';

/** Opens a bout on the Console, and gives a socket that can play it on unseen. */
async function openBout({ host, page }, cards) {
  const desk = await host.umpire();
  const sides = shippedTeams.slice(0, 2).map((team) => ({ team, cards }));
  const { id } = await desk.request('create', {
    kind: 'derby',
    name: 'Bout',
    seed: 'thumbs',
    choices: { sides },
  });
  await page.goto(`${host.urls.console}#/game/${id}`);
  return desk;
}

async function playUntil(desk, found) {
  while (!found(desk.asking.question)) {
    const { draw, type, proposal } = desk.asking.question;
    accepted(
      await (draw ? desk.deal() : desk.answer(type === 'choice' ? proposal : { rank: '4', suits: 'H' })),
    );
  }
}

function coverOn(page) {
  const cover = page.getByRole('group', { name: 'Cover' });
  const hand = page.getByRole('group', { name: 'Your hand' });
  return {
    async expectDown() {
      await expect(cover).toBeVisible();
      expect(await facesIn(page)).toEqual([]);
    },
    async lift() {
      await cover.getByRole('button', { name: /show/i }).click();
      await expect(hand).toBeVisible();
    },
  };
}

test.describe('with dealt hands', () => {
  test.use({ withTable: false });

  test('a doubled Enter does not lift the next cover, and the room sees a hand for one question', async ({
    club,
  }) => {
    const { page, coach } = club;
    const desk = await openBout(club, 'dealt');
    const { expectDown, lift } = coverOn(page);
    await playUntil(desk, ({ for: purpose, seat }) => purpose === 'lay' && seat === 0);
    await lift();

    // The second Enter comes as soon as the other coach's cover is there.
    await page.evaluate(() => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector('[aria-label=Cover]')) return;
        watcher.disconnect();
        const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true });
        setTimeout(() => {
          document.body.dispatchEvent(enter);
          document.body.dataset.doubled = '';
        });
      });
      watcher.observe(document.body, { subtree: true, childList: true });
    });
    await coach.accept();
    await page.locator('[data-doubled]').waitFor();
    await expectDown();

    await test.step('Enter lifts it after a pause', async () => {
      await wait(uncoverPause);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('group', { name: 'Your hand' })).toBeVisible();
    });

    await test.step('in the room, it comes down before the same coach chooses again', async () => {
      await desk.request('prefer', { preferences: { consoleInRoom: true } });
      await expectDown();
      const [lay, play] = ['lay', 'play'].map((purpose) => (question) => question.for === purpose);
      for (let seat; !play(desk.asking.question) || desk.asking.question.seat !== seat;) {
        await playUntil(desk, lay);
        seat = desk.asking.question.seat;
        await desk.answer(desk.asking.question.proposal);
      }
      await desk.inGame('undo');
      await expect(club.prompt).toHaveAttribute('data-asking', String(desk.asking.number));
      await lift();
      await coach.accept();
      await expect(page.getByRole('group', { name: 'Cover' })).toBeVisible();
    });
  });

  test('no change of seats, phones or history uncovers a hand', async ({ club }) => {
    const { page } = club;
    const desk = await openBout(club, 'dealt');
    const { expectDown, lift } = coverOn(page);
    await playUntil(desk, ({ for: purpose, seat }) => purpose === 'lay' && seat === 0);
    const giveAway = (player) => desk.command({ do: 'seat', seat: 1, player, cards: 'dealt' });
    const revoke = (seat) =>
      desk.request('revoke', { token: desk.network.guests.find((each) => each.seat === seat).token });
    const inRoom = (consoleInRoom) => desk.request('prefer', { preferences: { consoleInRoom } });
    async function ontoPhone() {
      await promptOf(await club.phone(0)).waitFor();
      await page.getByRole('group', { name: 'On a phone' }).waitFor();
    }

    const changes = {
      'the other coach takes a phone': () => club.phone(1),
      'a phone is revoked': () => ontoPhone().then(() => revoke(0)),
      'a phone that was being answered for is revoked': async () => {
        await ontoPhone();
        await club.button('Answer for them').click();
        await revoke(0);
      },
      'the other side goes to a bot': () => revoke(1).then(() => giveAway('novice')),
      'that is undone': () => desk.inGame('undo'),
      'that is redone': () => desk.inGame('redo'),
      'the room no longer sees the Console': () => inRoom(true).then(() => inRoom(false)),
      'the network is shut': () => ontoPhone().then(() => desk.request('open-network', { open: false })),
    };
    await desk.inGame('pace', { pace: 'paused' });
    for (const [name, change] of Object.entries(changes))
      await test.step(name, async () => {
        await change();
        await expectDown();
        await page.reload();
        await expectDown();
        await lift();
      });

    await test.step('a coach who is alone at the Console need not ask again', async () => {
      await page.reload();
      await expect(page.getByRole('group', { name: 'Your hand' })).toBeVisible();
    });
  });
});

test('a real blocking card is on no screen until the guard is in, and then on all of them', async ({
  club,
}) => {
  const { page, table, log, strip, coach } = club;
  const desk = await openBout(club, 'real');
  for (const seat of [0, 1]) await desk.command({ do: 'orders', seat, block: 'always', whip: 'never' });
  await playUntil(desk, (question) => question.for === 'block-card');
  const { seat } = desk.asking.question;
  const [blocker, mover] = [
    new PhoneCoach(await club.phone(seat)),
    new PhoneCoach(await club.phone(1 - seat)),
  ];
  const screens = [page, table, blocker.page, mover.page];

  await blocker.tap(blocker.prompt.getByRole('button', { name: '9', exact: true }));
  blocker.tappedAt = Date.now();
  await blocker.confirm(blocker.prompt.getByRole('button', { name: /♣|clubs/i }));
  await expect(log).toContainText('blocks with a card face down');
  if ((await readPrompt(page)).text.includes('a second card?'))
    await blocker.confirm(blocker.button('No more'));
  await expect(mover.prompt).toContainText('Your turn');
  for (const screen of screens) {
    await expect(screen.getByLabel('Block', { exact: true })).toBeVisible();
    expect(await screen.content()).not.toContain('9♣');
  }

  await mover.confirm(mover.button('No guard'));
  for (const screen of screens)
    await expect.poll(() => facesIn(screen.getByLabel('Block', { exact: true }))).toEqual(['9♣']);
  await expect(log).toContainText('blocks with 9♣');
  await coach.lookUp();
  await strip.filter({ has: page.getByRole('img', { name: '9♣' }) }).click();
  await expect(club.dialog).toContainText('blocks with 9♣');
});
