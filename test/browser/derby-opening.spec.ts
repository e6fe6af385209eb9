import { expect } from '@playwright/test';
import opening from '../rules/derby/opening.json' with { type: 'json' };
import { test } from './club';
import { promptOf } from './umpire';

const skaters = Object.values(opening.skaters);
const rankOf = (card) => card.slice(0, -1);

test('the published opening replays through the browser, with typed cards', async ({ club }) => {
  const { page, table, coach, prompt, log, dialog, button } = club;
  await coach.startBout();
  for (const team of ['Eagles', 'Warriors']) {
    await page.getByRole('region', { name: team }).getByRole('button').first().click();
    await dialog.getByLabel('Offer a block').getByLabel('Always').click();
    await dialog.getByLabel('Offer a whip').getByLabel('Never').click();
    await expect(log).toContainText(`The ${team} are offered blocks always, whips never`);
    await page.keyboard.press('Escape');
    await coach.liftCover();
    for (const { name } of skaters.filter((skater) => skater.team === team))
      await page.getByLabel('Line-up').getByRole('button', { name }).click();
    await coach.accept();
  }
  await expect(table.getByLabel('Laying out')).toContainText(/Eagles.*draw 10.*Warriors.*draw 11/);
  await coach.accept();

  for (const [i, move] of opening.activations.entries()) {
    const { name } = opening.skaters[move.skater];
    while ((await coach.question()).purpose === 'tie') {
      const { text } = await coach.question();
      const own = opening.activations
        .slice(i)
        .find((later) => text.startsWith(opening.skaters[later.skater].name));
      await coach.turns(rankOf(own.speedCard).replace('10', '0'));
    }
    await expect(promptOf(table)).toContainText(name);
    if (move.thrust === 2) await page.keyboard.press('+');
    await expect(prompt).toContainText(`Thrust ${move.thrust}`);
    if ((await coach.question()).purpose === 'speed') await coach.turns(rankOf(move.speedCard));
    if (move.strategyFrom) {
      await page.keyboard.press('/');
      await expect(prompt).toContainText('turn the top card of the deck');
    }
    // The suits are typed too, as someone reading the example out would.
    await coach.answered(() => page.keyboard.type(move.strategyCard));
    if (move.coherentWith) await coach.answered(() => page.keyboard.type(move.coherentWith));
    coach.lastCardAt = Date.now();

    await steer(club, move);
    for (const { of } of move.zonesEntered) {
      await expect(prompt).toContainText(`${opening.skaters[of].name} (`);
      if (!move.block) await coach.turns('n');
      else {
        await coach.turns([...move.block.blockCards, ...move.block.guardCards].join(' '));
        await expect(table.getByLabel('Block')).toContainText('Dodged!');
        await coach.accept();
      }
    }
    await expect(log.getByText(/ skates /).last()).toContainText(
      `to segment ${move.end[0]}, lane ${move.end[1]}`,
    );
  }

  for (const said of [
    'The strain costs her 1 Speed',
    'Q keeps Veronica coherent',
    'Annie skates 4 to segment 10, lane 4, with 1 fling',
    'Yvonne skates 9 to segment 14, lane 1, with 2 bonus steps',
  ]) {
    await expect(log).toContainText(said);
  }
  await expect(button('Eagles 10 cards')).toBeVisible();
  await expect(button('Warriors 11 cards')).toBeVisible();
});

/** Clicks the published end, and then puts each step in its published lane with the arrow keys. */
async function steer({ page, coach, prompt }, { lanes, end }) {
  const shown = async () => (await prompt.getByLabel('Lanes').textContent()).match(/\d/g).map(Number);
  await coach.clickCell(...end);
  for (let i = (await shown()).length; i > 0; i--) await page.keyboard.press('ArrowLeft');
  for (const [step, lane] of lanes.entries()) {
    for (let now; (now = (await shown())[step]) !== lane;)
      await page.keyboard.press(now < lane ? 'ArrowUp' : 'ArrowDown');
    await page.keyboard.press('ArrowRight');
  }
  expect(await shown()).toEqual(lanes);
  await coach.accept();
}
