import { expect, test } from '@playwright/test';
import { seeded } from '../../engine/random';
import { buildShoe } from '../../games/bog-a-ten/rules/shoe';
import { reaction } from '../../protocol/limits';
import { Film } from '../camera/film';
import { accepted } from '../engine/sitting';
import { cameraStrip, openFilmedClub, turnCameraOn } from './filming';
import { readPrompt } from './prompt';
import { ServedHost } from './served';
import { promptOf } from './umpire';

const game = {
  kind: 'bog-a-ten',
  name: 'Nobody types',
  seed: 'film',
  choices: {
    crews: [
      { name: 'Ada', colour: 'red' },
      { name: 'Bertie', colour: 'blue' },
    ],
  },
};

/** The game as it goes when its cards are typed: each step is a card, or null for anything else. */
async function rehearse() {
  const shoe = [0, 1, 2].flatMap((shuffle) => buildShoe(seeded('film', shuffle)));
  // The same card twice running.
  shoe.splice(3, 0, shoe[2]);
  const host = await new ServedHost().start();
  const umpire = await host.umpire();
  await umpire.request('create', game);
  const steps = [];
  while (umpire.asking) {
    const { question } = umpire.asking;
    const card = question.type === 'chance' && !question.draw ? shoe.shift() : null;
    steps.push(card);
    accepted(await (question.draw ? umpire.deal() : umpire.answer(card ?? question.proposal)));
  }
  await host.remove();
  return { steps, lines: umpire.lines, outcome: umpire.snapshot.outcome };
}

function filmOf(steps) {
  const film = new Film().wait(9000);
  const random = seeded('film', 'places');
  const near = (most) => (random.between(-10, 10) * most) / 10;
  for (const card of steps) {
    if (!card) film.wait(300);
    else {
      film.lay(card.rank + card.suits, near(0.3), near(0.15), near(30)).wait(400);
      if (film.laid % 11 === 2) film.passHand().wait(700);
      if (film.laid % 11 === 6) film.nudge(0.14, -0.05, 9).wait(500);
      if (film.laid % 11 === 0) film.clear().wait(400);
    }
  }
  return film.wait(20_000);
}

test('a whole game of Bog-A-Ten is played from a film, with no card typed', async () => {
  test.setTimeout(600_000);
  const { steps, lines, outcome } = await rehearse();
  const { host, page, table, errors, close } = await openFilmedClub(filmOf(steps), {
    width: 960,
    height: 540,
  });
  try {
    const umpire = await host.umpire();
    await umpire.request('prefer', { preferences: { still: true, moments: false, muted: true } });
    const { id } = await umpire.request('create', game);
    await page.goto(`${host.urls.console}#/game/${id}`);
    await turnCameraOn(page);
    await page.getByRole('button', { name: 'Done' }).click();

    // The film does not wait for the game, so on a slow machine a card may come a turn early. Space says to use it.
    const leftOver = cameraStrip(page).getByText('in an earlier turn');
    const confirm = async () => {
      // A key that comes at once after another screen's answer is refused.
      await page.waitForTimeout(reaction);
      await page.keyboard.press('Space');
    };
    await page.addLocatorHandler(leftOver, confirm, { noWaitAfter: true });
    while (umpire.asking) {
      const { number, question } = umpire.asking;
      if (question.draw) await umpire.deal();
      else if (question.type === 'choice') await umpire.answer(question.proposal);
      else
        await expect(promptOf(page)).not.toHaveAttribute('data-asking', String(number), { timeout: 30_000 });
      await umpire.caughtUp();
    }

    expect(umpire.lines).toEqual(lines);
    expect(umpire.snapshot.outcome).toEqual(outcome);
    await expect(table.getByLabel('Result')).toBeVisible();
    expect((await readPrompt(page)).asking).toBeNull();
    expect(errors).toEqual([]);
  } catch (cause) {
    throw new Error(`The camera says: ${await cameraStrip(page).textContent()}`, { cause });
  } finally {
    await close();
  }
});
