import { expect } from '@playwright/test';
import { crewsWith } from '../engine/sitting';
import { allStay, test } from './club';

test.use({ withTable: false });

/** Both halves reach the page before the host has answered the first. */
async function beforeAnswer({ host }, act) {
  host.child.kill('SIGSTOP');
  await act().finally(() => host.child.kill('SIGCONT'));
}

/** The second half comes once the first has changed the page. */
async function slowDoubleClick(page, button, changed) {
  await button.click();
  await changed();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** The types of the requests that the page sends from now on. */
async function requestsOf(page) {
  const sent = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const { request } = JSON.parse(payload);
      sent.push(request.command?.do ?? request.type);
    }),
  );
  await page.reload();
  return (type) => sent.filter((each) => each === type).length;
}

test('a double click on Restore leaves the next row in the bin', async ({ club }) => {
  const { page, host, button } = club;
  const socket = await host.umpire();
  for (const name of ['First', 'Second']) {
    const game = await socket.create({ crews: crewsWith('real') }, name);
    await socket.request('bin', { game, binned: true });
  }
  await button('Bin').click();
  const rows = page.getByRole('listitem');
  await slowDoubleClick(page, button('Restore').first(), () => expect(rows).toHaveCount(1));
  await button('‹ Home').click();
  await expect(button('More for')).toHaveCount(1);
  expect(await socket.request('binned')).toHaveLength(1);
});

test('"Save and use" makes one set, however it is pressed while the host is slow', async ({ club }) => {
  const { page, host, button, dialog } = club;
  await button('New game').click();
  await button('Make some house rules').click();
  await beforeAnswer(club, async () => {
    await button('Save and use').dblclick();
    await button('Save and use').click();
    await page.keyboard.press('Enter');
  });
  await expect(dialog).toBeHidden();
  expect(await (await host.umpire()).request('shelf', { format: 'house-rules' })).toHaveLength(1);
});

test('Join, Override, Correct it and Call time act once, as does a rank, and a stepper and Undo twice', async ({
  club,
}) => {
  const { page, umpire, button, crew, dialog, strip } = club;
  const sent = await requestsOf(page);
  const twice = async (name) => {
    await beforeAnswer(club, () => dialog.getByRole('button', { name }).dblclick());
    await expect(dialog).toBeHidden();
  };
  await umpire.startGame(['Ada']);

  await button('Umpire').click();
  await twice('Join');
  await button('Umpire').click();
  await page.getByLabel('Name of the latecomer').fill('Cleo');
  await beforeAnswer(club, async () => {
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
  });
  await expect(dialog).toBeHidden();

  await crew('Ada').click();
  await button('Men: one less').dblclick();
  await expect(dialog.getByLabel('Men', { exact: true })).toHaveValue('2');
  await twice('Override');

  await allStay(umpire, 3);
  const asking = await umpire.asking();
  await slowDoubleClick(page, page.locator('.rank').nth(1), () =>
    expect.poll(() => umpire.asking()).not.toBe(asking),
  );
  await beforeAnswer(club, async () => {
    await page.locator('.rank').nth(2).click();
    await page.locator('.rank').nth(2).click();
  });
  await expect(strip).toHaveText([/3/, /4/, /4/]);
  await strip.first().click();
  await expect(dialog.locator('.rank').first()).toBeVisible();
  await page.keyboard.press('5');
  await expect(button('Correct it')).toBeVisible();
  await twice('Correct it');

  await button('Umpire').click();
  await twice('Call time');
  await button('Undo').dblclick();
  await expect.poll(() => sent('undo')).toBe(2);
  expect(['join', 'override', 'correct', 'call-time'].map(sent)).toEqual([2, 1, 1, 1]);
});
