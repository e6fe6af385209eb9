import { expect } from '@playwright/test';
import { accepted } from '../engine/sitting';
import { pressKeys, round1, round2, start, usualBout } from '../rules/derby/keyed';
import { allStay, test } from './club';
import { promptOf } from './umpire';

const twoCrews = ['Ada', 'Bertie'].map((name, i) => ({ name, colour: ['red', 'blue'][i], cards: 'real' }));

/** Plays through a socket, which is much quicker than typing, and then shows the game on the Console. */
async function staged({ host, page }, play) {
  const socket = await host.umpire();
  await play(socket);
  await page.goto(`${host.urls.console}#/game/${socket.game.id}`);
  await promptOf(page).waitFor();
  return socket;
}

async function typeAs({ page, dialog }, card, ...keys) {
  await card.click();
  await dialog.getByRole('group').first().waitFor();
  for (const key of keys) await page.keyboard.press(key);
  await dialog.getByText('Correct it').waitFor();
}

test('a strategy card from the deck stays with its skater when a tie goes the other way', async ({
  club,
}) => {
  const { coach, strip, dialog, log } = club;
  await staged(club, async (umpire) => {
    await umpire.create(usualBout, 'Friday', 'derby');
    await pressKeys(umpire, start);
  });
  await coach.turns('4 5');
  await coach.press('/');
  await coach.turns('3');
  await coach.accept();
  await coach.turns('2');
  await coach.accept();

  await typeAs(club, strip.first(), '6');
  await expect(dialog.getByRole('status')).toContainText('Play goes back within this round.');
  await dialog.getByText('Correct it').click();
  await dialog.waitFor({ state: 'hidden' });
  await coach.accept();
  await expect(log.locator('li', { hasText: 'from the deck' })).toHaveText([/Dina/]);
});

test('a correction that goes back rounds says so, offers another way, and shows the catching up', async ({
  club,
}) => {
  const { page, table, dialog, log, button } = club;
  const plainly = ({ proposal, ask }) =>
    proposal ?? (ask.instead ? { lot: 'none' } : { rank: '3', suits: 'H' });
  const socket = await staged(club, async (umpire) => {
    await umpire.create(usualBout, 'Friday', 'derby');
    await pressKeys(umpire, start, round1, round2);
    while (umpire.view.jam.round < 4) {
      const { question } = umpire.asking;
      accepted(await umpire.answer(question.for === 'call' ? false : plainly(question)));
    }
  });
  const lolas = log.locator('li', { hasText: /Lola.*6♣/ }).getByLabel('Correct this');

  await typeAs(club, lolas, '6', 'h');
  await expect(dialog.getByRole('status')).toContainText('Play goes back 3 rounds.');
  await expect(dialog.getByLabel('No longer', { exact: true })).not.toContainText('draw');
  await button('Set things right from here on').click();
  await expect(page.getByRole('dialog', { name: 'Umpire' })).toBeVisible();
  expect((await socket.caughtUp()).view.jam.round).toBe(4);
  await page.keyboard.press('Escape');

  await typeAs(club, lolas, '6', 'h');
  await dialog.getByText('Correct it').click();
  const note = page.getByRole('status', { name: 'After the correction' });
  await expect(note).toContainText('Catching up after a correction.');
  await expect(promptOf(table)).toContainText('Catching up');
  await socket.caughtUp();
  while (socket.snapshot.catchUp.isOn) {
    await expect(page.getByLabel('With the cards')).toHaveCount(0);
    accepted(await socket.answer(plainly(socket.asking.question)));
  }
  await expect(note).toContainText(/Caught up\..*Set aside/s);
  await expect(note.getByTitle('Gale: card in a block')).toBeVisible();
  expect(await page.getByLabel('With the cards').locator('p').count()).toBeLessThan(3);
});

test.describe('with no Table', () => {
  test.use({ withTable: false });

  test('the preview lists nothing that is only put off', async ({ club }) => {
    const { dialog, strip } = club;
    await staged(club, async (umpire) => {
      await umpire.create({ crews: twoCrews });
      await umpire.stay();
      await umpire.turns('K 5 J 3 8 8 7 7 9');
    });
    await typeAs(club, strip.nth(3), 'q');
    await expect(dialog.getByLabel('Kept')).toContainText('88779');
    await expect(dialog.getByLabel('How things would stand')).toHaveCount(0);
    await expect(dialog.getByLabel('No longer', { exact: true })).toContainText('Bertie');
    await expect(dialog.getByLabel('No longer', { exact: true })).not.toContainText('Ada');
    await expect(dialog.getByRole('status')).toContainText('Play goes back within this turn.');
  });

  test('keys that are pressed before the host has replied are passed on', async ({ club }) => {
    const { page, dialog, strip } = club;
    let held = null;
    let release;
    await page.routeWebSocket(/socket/, (route) => {
      route.connectToServer().onMessage((message) => (held ? held.push(message) : route.send(message)));
      release = () => {
        for (const message of held) route.send(message);
        held = null;
      };
    });
    await page.reload();
    await staged(club, async (umpire) => {
      await umpire.create({ crews: twoCrews });
      await umpire.stay();
      await umpire.turns('K 5 3 8');
    });
    await typeAs(club, strip.nth(3), '7');
    held = [];
    await dialog.getByText('Correct it').click();
    for (const key of ['2', '4', 'Control+z']) await page.keyboard.press(key);
    release();
    await expect(strip).toHaveText([...'K5372']);
    await expect(club.button('Redo')).toBeEnabled();
  });

  test('a finished game that is opened and undone has no recap, and keeps its redo', async ({ club }) => {
    const { page, host, prompt, dialog, button } = club;
    const socket = await host.umpire();
    await socket.create({ crews: twoCrews });
    await socket.stay();
    await socket.turns('2 3');
    await socket.command({ do: 'call-time' });
    await socket.request('close');
    await page.getByLabel('Club night', { exact: true }).getByRole('button').first().click();
    await prompt.getByText('Watch the replay').waitFor();
    await page.keyboard.press('Control+z');
    await expect(prompt).toContainText('Ada');
    await expect(button('Redo')).toBeEnabled();
    await expect(dialog).toHaveCount(0);
  });

  test('a preview follows the game when someone else plays on', async ({ club }) => {
    const { dialog, strip } = club;
    const socket = await staged(club, async (umpire) => {
      await umpire.create({ crews: twoCrews });
      await umpire.stay();
      await umpire.turns('K 5 3');
    });
    await typeAs(club, strip.first(), '4');
    await socket.turns('8');
    await expect(dialog.getByLabel('Set aside')).toContainText('58');
    await dialog.getByText('Correct it').click();
    await expect(strip).toHaveText([...'43']);
  });

  test.describe('and a slow bot', () => {
    test.use({ pace: 60_000 });

    test('the bots wait while a card is being corrected', async ({ club }) => {
      const { page, umpire, dialog, strip, prompt } = club;
      await staged(club, async (socket) => {
        await socket.create({ crews: [twoCrews[0], { ...twoCrews[1], player: 'club', cards: 'dealt' }] });
      });
      await allStay(umpire, 1);
      await page.keyboard.press('Enter');
      await expect(prompt).toContainText('Ada: turn');
      await umpire.turns('2');
      await typeAs(club, strip.first(), '3');
      await expect(prompt).toContainText('The bots are paused.');
      await dialog.getByText('Correct it').click();
      await expect(strip).toHaveText(['3']);
      await expect(prompt).toContainText('The bot is playing');
    });
  });
});
