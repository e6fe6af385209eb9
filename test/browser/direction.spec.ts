import { expect } from '@playwright/test';
import { colours } from '../../games/bog-a-ten/rules/entrants';
import { Client } from '../host/client';
import { allStay, test } from './club';

/** The point of the board that is at a pixel of the page. */
const boardAt = (page, pixel) =>
  page.evaluate(({ x, y }) => {
    const [stage] = window.Konva.stages;
    const { left, top } = stage.content.getBoundingClientRect();
    return stage
      .getTransform()
      .copy()
      .invert()
      .point({ x: x - left, y: y - top });
  }, pixel);

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const near = ({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

test('the umpire points, frames and blanks, and the cards keep the keyboard', async ({ club }) => {
  const { page, table, umpire, prompt, button, log } = club;
  await umpire.startGame(['Ada']);
  const proposed = await prompt.innerText();

  await page.keyboard.press('Alt+f');
  await page.mouse.move(400, 220);
  await page.mouse.down();
  await page.mouse.move(600, 380);
  await page.mouse.up();
  const board = await middleOf(table.locator('.konva-board'));
  await expect.poll(() => boardAt(table, board)).toEqual(near(await boardAt(page, { x: 500, y: 300 })));
  await expect(button('Table: Framed')).toBeVisible();

  await page.keyboard.down('Alt');
  await page.mouse.click(440, 330);
  await page.keyboard.up('Alt');
  const marker = await middleOf(table.getByLabel('The umpire points here'));
  expect(await boardAt(table, marker)).toEqual(near(await boardAt(page, { x: 440, y: 330 })));
  expect(await prompt.innerText()).toBe(proposed);

  await allStay(umpire, 1);
  await page.keyboard.press('Alt+s');
  await expect(table.getByLabel('Standings')).toContainText('Adain play');
  // An Alt that the page left alone would go to the desktop app's menu bar.
  await page.evaluate(() => addEventListener('keyup', (event) => (window.kept = event.defaultPrevented)));
  await page.keyboard.press('Alt+b');
  expect(await page.evaluate(() => window.kept)).toBe(true);
  await expect(table.locator('[data-overlay=blank]')).toBeVisible();
  await button('Table: Blank').click();
  await page.getByText('High contrast').click();
  await expect(page.getByLabel('High contrast')).not.toBeFocused();
  await umpire.turns('k');
  await expect(log).toContainText('Ada turns K');
  await expect(table.locator('[data-overlay]')).toBeHidden();
});

/** The text that is whole on the screen, and the size of the smallest as a share of the screen's height. */
const readable = (table) =>
  table.locator('[data-overlay]').evaluate((overlay) => {
    const shown = [...overlay.querySelectorAll('h1, p, th, td, .mark')].filter((element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      return left >= 0 && right <= innerWidth && bottom <= innerHeight;
    });
    const sizes = shown.map((element) => parseFloat(getComputedStyle(element).fontSize) / innerHeight);
    return { text: shown.map((element) => element.textContent).join('|'), smallest: Math.min(...sizes) };
  });

test('Esc takes down what is on the Table, and ends pointing, even from the log', async ({ club }) => {
  const { page, table, umpire, log } = club;
  await umpire.startGame(['Ada']);
  await log.focus();

  await page.keyboard.press('Alt+b');
  await expect(table.locator('[data-overlay=blank]')).toBeVisible();
  await expect(page.getByLabel('On the Table', { exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(table.locator('[data-overlay]')).toBeHidden();
  await expect(log).toBeFocused();

  const advice = page.getByText('Click the board to point at it');
  await page.keyboard.press('Alt+p');
  await expect(advice).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(advice).toBeHidden();
});

test('twenty crews and the longest rule are paged, not shrunk, on a small projector', async ({ club }) => {
  const { page, table, host, button, dialog } = club;
  await table.setViewportSize({ width: 1024, height: 768 });
  const { port, searchParams } = new URL(host.urls.console);
  const desk = await Client.open(port, searchParams.get('token'));
  const crews = Array.from({ length: 20 }, (_, i) => ({
    name: `The Right Honourable Company of Lagoon Adventurers, no. ${10 + i}`,
    colour: colours[i % colours.length],
    cards: 'real',
  }));
  const choices = { crews, terms: { points: [5, 3], length: 2, veterans: false } };
  const campaign = await desk.request('begin-campaign', { kind: 'bog-a-ten', name: 'Winter', choices });
  const game = await desk.request('play-fixture', {
    campaign: campaign.id,
    choices: { crews: crews.slice(0, 2) },
  });
  await desk.leave();
  await page.goto(`${host.urls.console}#/game/${game.id}`);

  async function readPages(pages, turn) {
    let text = '';
    for (let number = 1; number <= pages; number++) {
      await expect(table.getByText(`Page ${number} of ${pages}`)).toBeVisible();
      const seen = await readable(table);
      expect(seen.smallest).toBeGreaterThanOrEqual(0.03);
      text += seen.text;
      await turn();
    }
    return text;
  }

  await button('Table').click();
  await button('Standings').click();
  const standings = await readPages(3, () => page.keyboard.press('PageDown'));
  expect(crews.filter(({ name }) => !standings.includes(name))).toEqual([]);

  await button('Rules').click();
  await dialog.locator('section', { hasText: 'B31 More creatures' }).getByText('Show on the Table').click();
  await expect(table.getByRole('heading', { name: 'B31' })).toBeVisible();
  const rule = await readPages(2, () => dialog.getByLabel("The Table's next page").click());
  expect(rule).toMatch(/Compsognathus\|0.*Sauropod\|70.*is Turncard's choice/s);
});

test('the Console says "Framed" only while a Table is, and says why one cannot be', async ({ club }) => {
  const { page, host, umpire, button } = club;
  await umpire.startGame(['Ada']);
  const desk = await host.umpire();
  await desk.inGame('frame-board', { frame: { x: 10, y: 10, width: 90, height: 60 } });
  await expect(button('Table: Framed')).toBeVisible();

  const display = desk.latest('displays').displays[0].key;
  await desk.request('calibrate', { display, changes: { mode: 'table' } });
  await expect(button('Table: Framed')).toBeHidden();
  await expect(page.locator('.konva-board .outline')).toBeHidden();
  await page.keyboard.press('Alt+f');
  await expect(page.getByRole('alert')).toContainText('On a table the board never moves');
  await desk.leave();
});
