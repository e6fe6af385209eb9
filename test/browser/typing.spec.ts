import { expect } from '@playwright/test';
import { allStay, test } from './club';
import { realLots } from './umpire';

test.use({ withShow: true });

/** Counts the buzzes that the page plays, by the two square waves of each. */
async function listen(page) {
  await page.evaluate(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      if (this.type === 'square') window.notes += 1 / 2;
      start.apply(this, args);
    };
  });
  return () => page.evaluate(() => window.notes);
}

test('an ace waits on "Spades?", and a wrong key is refused with a sound', async ({ club }) => {
  const { page, umpire, prompt, log } = club;
  await umpire.startGame(['Ada']);
  await allStay(umpire, 1);
  const notes = await listen(page);
  await page.keyboard.type('a5');
  await expect(page.getByRole('alert')).toContainText('Not taken: 5');
  await expect(prompt).toContainText('Spades?');
  expect(await notes()).toBe(1);
  await umpire.turns('n');
  await expect(log).toContainText('Ada turns A in deep water: a Tylosaur!');
});

test('keys typed ahead answer cards in order, and stop at a choice with a sound', async ({ club }) => {
  const { page, umpire, prompt, log, strip } = club;
  await umpire.startGame(['Ada']);
  await allStay(umpire, 1);
  const notes = await listen(page);
  await page.keyboard.type('Kh10s8877934');
  await expect(page.getByRole('alert')).toContainText('A choice comes first. Not taken: 3 4');
  await expect(log).toContainText('9 damage leaves 21');
  await expect(strip).toHaveCount(7);
  await expect(prompt).toContainText('Sail for');
  expect(await notes()).toBeGreaterThan(0);
});

test('a held key does not repeat, and Backspace takes back only cards', async ({ club }) => {
  const { page, umpire, prompt, strip } = club;
  await umpire.startGame(['Ada', 'Bertie', 'Cleo']);
  await allStay(umpire, 3);
  for (let i = 0; i < 3; i++) await page.keyboard.down('Digit4');
  await page.keyboard.up('Digit4');
  await expect(prompt).toContainText('Bertie: turn an encounter card');
  await umpire.turns('5');
  await expect(strip).toHaveText(['4', '5']);
  await umpire.choose('Backspace');
  await umpire.choose('Backspace');
  await expect(prompt).toContainText('Ada: turn an encounter card');
  await page.keyboard.press('Backspace');
  await expect(page.getByRole('alert')).toContainText('Ctrl+Z undoes it');
});

test('the picker does it all by mouse: ranks, suits, the short straw and the ball', async ({ club }) => {
  const { umpire, prompt, log, table } = club;
  await umpire.startGame(['Ada', 'Bertie'], realLots);
  await allStay(umpire, 2);
  const pick = (name) => prompt.getByRole('button', { name, exact: typeof name === 'string' }).click();
  await umpire.answered(() => pick('10'));
  await pick('A');
  await pick(/Another card/);
  await pick('A');
  await umpire.answered(() => pick(/^Spades/));
  await umpire.answered(() => pick(/Bertie/));
  await umpire.answered(() => pick('4'));
  await expect(log).toContainText('Ada turns 10 in deep water: all quiet.');
  await expect(table.getByRole('status')).toHaveText(/^4 tentacles rise around Bertie\. /);
  umpire.lastCardAt = Date.now();
  // No button that was clicked has kept the keyboard.
  await umpire.accept();
  await expect(prompt).toContainText('Bertie: turn 4 cards, hero first');
});

test('Space turns a dealt card, and undo does not deal another', async ({ club }) => {
  const { umpire, prompt, strip } = club;
  await umpire.startGame(['Ada'], (page) => page.getByLabel('App deals').check());
  await allStay(umpire, 1);
  await expect(prompt).toContainText('Turn the card');
  await umpire.turns('_');
  const dealt = await strip.first().getByRole('img').first().getAttribute('aria-label');
  await expect(strip.first()).toBeDisabled();
  await umpire.choose('Control+z');
  await umpire.turns('_');
  await expect(strip.first().getByRole('img').first()).toHaveAttribute('aria-label', dealt);
});

test('a double click does not answer the question that its first half brings up', async ({ club }) => {
  const { page, umpire, prompt, strip, button } = club;
  await umpire.startGame(['Ada']);
  await umpire.place({ Ada: [68, 80] });
  const { x, y } = await button('Sail for').boundingBox();
  await page.mouse.move(x + 70, y + 25);
  await umpire.answered(async () => {
    await page.mouse.down();
    await page.mouse.up();
  });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(prompt).toContainText('turn an encounter card');
  await umpire.answered(() => page.mouse.click(x + 70, y + 25));
  await expect(strip).toHaveText(['3']);
  await expect(prompt).toContainText('choose your move');
});
