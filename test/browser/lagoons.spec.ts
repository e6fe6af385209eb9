import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Cartographer } from './cartographer';
import { test } from './club';
import { realThings } from './umpire';

async function exported(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

const file = (text) => ({ name: 'theirs.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('a club traces its table from a photo, and plays on it', async ({ club }) => {
  const { page, table, umpire, button, log } = club;
  const hand = new Cartographer(page);
  const { editor, problems } = hand;

  await umpire.startGame(['Ada'], async () => {
    await button('Choose or draw').click();
    await button('Draw a new one').click();
    await expect(problems).toContainText('Not playable yet');

    await button('Trace a photo').click();
    await hand.give('Load a photo', file('not a picture'));
    await expect(page.getByRole('alert')).toContainText('is not a picture');
    await hand.give('Load a photo', await hand.photograph());
    await button('Set the scale').click();
    await hand.click([38.1, 22.9], [266.9, 22.9]);
    await page.keyboard.type('305\n');

    await hand.take('Island');
    await hand.circle([42, 35], 13);
    await page.getByLabel('Island name').fill('Skull Rock');
    await hand.click([88, 18], [108, 18], [108, 32], [88, 36], [88, 18]);
    await hand.take('Sand');
    await hand.drag([42, 35], [70, 28], [98, 26]);
    await expect(page.getByLabel('Spar name')).toHaveValue('Skull Rock Spar');
    await expect(problems).toContainText('Ready to play');

    await page.keyboard.press('v');
    await hand.drag([290, 91], [185, 91]);
    await expect(problems).toContainText('The exit is not all in deep water');
    await expect(button('Save and use it')).toBeDisabled();
    await page.keyboard.press('Control+z');
    await expect(problems).toContainText('Ready to play');
    await button('Redo').click();
    await expect(problems).toContainText('Not playable yet');
    await button('Undo').click();

    await page.getByLabel('Lagoon name').fill('Club Night');
    await button('Back').click();
    await button('Open the draft').click();
    await expect(page.getByLabel('Lagoon name')).toHaveValue('Club Night');
    const { backdrop } = (await exported(page, editor.getByRole('button', { name: 'Export' }))).content;
    // The table fills five sixths of the photo's width, once that is the right way up.
    expect(Math.abs(backdrop.width - 366)).toBeLessThan(2);
    expect(backdrop.width / backdrop.height).toBeCloseTo(1.5);
    await button('Save and use it').click();
    await expect(editor).toBeHidden();
  });

  await expect(table.getByRole('img', { name: 'Club Night' })).toBeVisible();
  await umpire.choose('1', 'Enter');
  const things = realThings('lagoons');
  while (!/Ada searches/.test(await log.textContent())) expect(await umpire.playOne(things)).toBe(true);
  await expect(log).toContainText('lands on Skull Rock Spar');
  await expect(table.locator('body')).toContainText('Skull Rock');
});

test('lagoons go out and come in as files, and bad files change nothing', async ({ club }) => {
  const { page, table, button } = club;
  const hand = new Cartographer(page);
  const tile = (name) => page.getByRole('article', { name, exact: true });
  const within = (name, label) => tile(name).getByRole('button', { name: label, exact: true });
  const chosen = page.locator('form').getByRole('heading', { level: 3 }).first();

  await button('New game').click();
  await button('Choose or draw').click();
  await within('The Lost Lagoon', 'Edit a copy').click();
  await page.getByLabel('Lagoon name').fill('Ours');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(page.getByLabel('Lagoon name')).toHaveValue('Ours');
  await button('Save and use it').click();
  await expect(chosen).toHaveText('Ours');

  await button('Choose or draw').click();
  const ours = await exported(page, within('Ours', 'Export'));
  const changed = (chart) =>
    JSON.stringify({ ...ours, content: { chart: { ...ours.content.chart, ...chart } } });
  for (const [text, cause] of [
    [JSON.stringify(ours).slice(0, 500), /JSON/],
    [changed({ exit: 'east' }), /not a lagoon: the exit of the chart/],
    [JSON.stringify(ours) + ' '.repeat(2 ** 21), /too big.*2 MB/],
    [JSON.stringify({ ...ours, version: 2 }), /newer release/],
  ]) {
    await hand.give('Import', file(text));
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('article')).toHaveCount(5);
  }
  expect(await exported(page, within('Ours', 'Export'))).toEqual(ours);
  // The browser logs each of the host's refusals. The big file was never sent.

  await hand.give('Import', file(changed({ name: 'Theirs', exit: [152, 91] })));
  await expect(tile('Theirs')).toContainText('The exit is not all in deep water');
  await expect(within('Theirs', 'Use')).toBeDisabled();

  await within('Ours', 'Delete').click();
  await expect(chosen).toHaveText('The Lost Lagoon');
  await button('Undo').click();
  await expect(chosen).toHaveText('Ours');

  await tile('A generated lagoon').getByLabel('Seed').fill('club night');
  await page.getByLabel('Size').selectOption('Small table');
  await tile('A generated lagoon').getByLabel('Seed').blur();
  const name = await tile('A generated lagoon').getByRole('heading').textContent();
  await within('A generated lagoon', 'Use').click();
  await page.reload();
  await expect(chosen).toHaveText(name);
  await button('Start the game').click();
  await expect(table.getByRole('img', { name })).toBeVisible();
});
