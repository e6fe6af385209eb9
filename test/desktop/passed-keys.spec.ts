import { expect } from '@playwright/test';
import { test } from '../browser/club';
import { promptOf, Umpire } from '../browser/umpire';

test.use({ withTable: false });

function mockBridge() {
  window.turncard = {
    onMenu() {},
    onFileWaiting() {},
    takeFile: async () => null,
    onKey: (listener) => (window.passKey = listener),
  };
}

test("keys that land on the Table's window act at the Console", async ({ club }) => {
  const { page, dialog } = club;
  await page.addInitScript(mockBridge);
  await page.reload();
  const pass = (key, code = '', more = {}) =>
    page.evaluate((press) => window.passKey(press), { type: 'keydown', key, code, ...more });

  const umpire = new Umpire(page);
  await umpire.startGame(['Ada'], async () => {
    await page.getByLabel('Name of crew 1').press('End');
    for (const key of ['m', 'x', 'Backspace']) await pass(key);
    await expect(page.getByLabel('Name of crew 1')).toHaveValue('Adam');
  });
  await pass('0', 'Digit0');
  await umpire.answered(() => pass('Enter', 'Enter'));
  const firstCard = await promptOf(page).innerText();
  await umpire.answered(() => pass('k', 'KeyK'));
  await umpire.answered(() => pass('z', 'KeyZ', { ctrlKey: true }));
  await expect(promptOf(page)).toHaveText(firstCard, { useInnerText: true });
  // The digits of AZERTY go by their places.
  const cards = [
    ['k', 'KeyK'],
    ['(', 'Digit5'],
    ['_', 'Digit8'],
    ['_', 'Digit8'],
    ['è', 'Digit7'],
    ['è', 'Digit7'],
  ];
  for (const [key, code] of cards) await umpire.answered(() => pass(key, code));
  await expect(page.getByRole('log')).toContainText('18 + 30 = 48 does not beat 48');

  await pass('?', 'Slash', { shiftKey: true });
  await expect(dialog).toBeVisible();
  await pass('Escape', 'Escape');
  await expect(dialog).toBeHidden();
});
