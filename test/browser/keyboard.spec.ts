import { expect } from '@playwright/test';
import { test } from './club';

test.use({ withTable: false });

/** Tabs to a control, which must then show that it has the focus, and presses a key there. */
async function tabTo(page, control, key = 'Enter', tab = 'Tab') {
  await control.waitFor();
  for (let left = 60; !(await control.evaluate((each) => each === document.activeElement)); left--) {
    expect(left, 'presses of Tab left').toBeGreaterThan(0);
    await page.keyboard.press(tab);
  }
  await expect(control).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press(key);
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const camera = (page) =>
  page.evaluate(() => ({ scale: window.Konva.stages.at(-1).scaleX(), x: window.Konva.stages.at(-1).x() }));

test('Bog-A-Ten is set up, steered, umpired and finished by keys, and is read aloud', async ({ club }) => {
  const { page, umpire, button, crew, prompt, log, dialog } = club;
  const [said, cursor] = [page.locator('[data-announcer]'), page.locator('[data-cursor]')];
  await tabTo(page, button('New game'));
  await expect(page).toHaveTitle('New game – Turncard');
  await expect(page.getByLabel('Name of crew 1')).toBeFocused();
  await page.keyboard.type('Ada\nBertie\n\n', { delay: 30 });
  await expect(said).toContainText('Ada: choose your course.');

  const whole = await camera(page);
  await press(page, '. .');
  const near = await camera(page);
  expect(near.scale).toBeCloseTo(whole.scale * 2.25);
  await press(page, 'Shift+ArrowRight');
  expect((await camera(page)).x).toBeCloseTo(near.x - 80);
  await press(page, ', ,');

  await test.step('a dog-leg of 6 cm and 9 cm is longer than the straight line', async () => {
    await press(page, 'ArrowDown ArrowDown w ArrowRight ArrowRight ArrowRight Space');
    await expect(prompt.getByRole('status')).toContainText('15 cm');
    await umpire.choose('Enter');
    await expect(button('Change the order of Ada: Sail')).toBeVisible();
  });

  await test.step('the umpire puts a crew down with the cursor', async () => {
    await press(page, 'Shift+Tab');
    await tabTo(page, crew('Bertie'), 'Enter', 'Shift+Tab');
    await tabTo(page, button('Move it on the map'));
    await expect(cursor).toContainText('Enter puts it here');
    await press(page, 'ArrowLeft ArrowLeft ArrowUp');
    await expect(cursor).toContainText('6 cm west and 3 cm north of Bertie');
    await press(page, 'Enter');
    await expect(log).toContainText('The umpire moves Bertie');
    await expect(cursor).toBeEmpty();
  });

  await umpire.choose('0', 'Enter');
  await expect(log).toContainText(/Ada sails 15 cm/);
  await press(page, ';');
  await expect(dialog).toHaveAccessibleName('Board in words');
  await press(page, 'Escape');
  await umpire.turns('5');
  await expect(said).toContainText(/Ada turns 5.*Bertie: turn an encounter card/);

  await press(page, 'i ArrowRight Enter');
  await expect(dialog).toContainText('B10');
  await press(page, 'Escape ArrowUp');
  await expect(log.locator('li:has(:focus)')).toContainText('Bertie stays');

  await press(page, 'Escape Shift+Tab');
  await tabTo(page, button('Umpire'), 'Enter', 'Shift+Tab');
  await press(page, 'Escape');
  await expect(button('Umpire')).toBeFocused();
  await press(page, 'Enter');
  await tabTo(page, button('Call time'));
  await expect(dialog).toBeHidden();
  await umpire.turns('4');
  await tabTo(page, button('Watch the replay'));
  await expect(page).toHaveTitle(/^Replay: Bog-A-Ten/);
});

test('a bout is set up and skated by keys, and the umpire moves a skater', async ({ club }) => {
  const { page, coach, button, log } = club;
  await tabTo(page, button('Play Hell on Eight Wheels'));
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await page.getByRole('radio', { name: 'Club night' }).press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Full rules' })).toBeChecked();
  await tabTo(page, button('Start the bout'));
  await club.prompt.waitFor();
  await coach.coachUntil(({ purpose }) => purpose === 'route');
  await coach.coachOne();

  const cursor = page.locator('[data-cursor]');
  const skater = page.locator('aside button').nth(1);
  await tabTo(page, skater);
  await tabTo(page, button('Move her'));
  await expect(cursor).toContainText('Enter puts her here');
  await press(page, `${'ArrowRight '.repeat(12)}${'ArrowUp '.repeat(6)}`.trim());
  await expect(cursor).toContainText('lane 6');
  await press(page, 'Enter');
  await expect(log).toContainText('The umpire moves');
  await expect(skater).toContainText((await log.textContent()).match(/The umpire moves ([^.]+)\./)[1]);
  await expect(cursor).toBeEmpty();
});

test("the Enter that ends an input method's composition does nothing to the page", async ({ club }) => {
  const { page, button } = club;
  await button('New game').click();
  await expect(page.getByLabel('Name of crew 1')).toBeFocused();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'さくら', selectionStart: 3, selectionEnd: 3 });
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', code: 'Enter' });
  await devtools.send('Input.insertText', { text: '桜' });
  await expect(page.getByLabel('Name of crew 1')).toHaveValue('桜');
  await expect(page.getByLabel('Name of crew 1')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Name of crew 2')).toBeFocused();
});

test("AZERTY's minus key is the 6 in Bog-A-Ten, which has no use for a minus", async ({ club }) => {
  const { page, umpire, strip } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await umpire.accept(2);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: '-', code: 'Digit6' });
  await expect(strip).toHaveText([/6/]);
});
