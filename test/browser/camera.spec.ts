import { expect } from '@playwright/test';
import { allStay, test } from './club';
import { cameraStrip, plugInCamera, turnCameraOn } from './filming';

const asks = (prompt, crew) => expect(prompt.getByRole('heading')).toContainText(crew);

async function ready(page) {
  await turnCameraOn(page);
  await page.getByRole('button', { name: 'Done' }).click();
}

test('the set-up tries three cards, names what is wrong, and is remembered', async ({ club }) => {
  const { page, umpire, dialog, button, prompt } = club;
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.reload();
  await umpire.startGame(['Ada']);
  await allStay(umpire, 1);
  const asking = await umpire.asking();
  expect(fetched.filter((url) => /camera|\.onnx|\.wasm/i.test(url))).toEqual([]);

  const show = await plugInCamera(page);
  await turnCameraOn(page);
  const picture = await dialog.getByRole('application').boundingBox();
  await page.mouse.move(picture.x + picture.width * 0.1, picture.y + picture.height * 0.2);
  await page.mouse.down();
  await page.mouse.move(picture.x + picture.width * 0.9, picture.y + picture.height * 0.85);
  await page.mouse.up();
  const zone = await dialog.locator('.zone').getAttribute('style');
  expect(zone).toMatch(/width: (79|80)/);

  await show((film) =>
    film.wait(1000).lay('KS', -1.2, 0, -8).wait().lay('10H', 0, 0.05, 4).wait().lay('3C', 1.2, 0, 80),
  );
  await expect(dialog.getByRole('status')).toContainText('Ready.');
  for (const [i, name] of ['K♠', '10♥', '3♣'].entries())
    await expect(dialog.getByLabel('Cards tried').getByRole('img').nth(i)).toHaveAccessibleName(name);
  await show(
    (film) => film,
    (image) => image.linear(0.15, 0),
  );
  await expect(dialog.getByRole('status')).toContainText('Too dark.');
  await show((film) => film.wait(1000));
  await button('Done').click();
  await expect(cameraStrip(page)).toContainText('Camera on');
  await expect(prompt).toHaveAttribute('data-asking', asking);

  await button('Home').click();
  await cameraStrip(page).getByRole('button', { name: 'Turn off' }).waitFor();
  await cameraStrip(page).getByRole('button', { name: 'Turn off' }).click();
  expect(await page.evaluate(() => window.webcam.tracks.map((track) => track.readyState))).toEqual(['ended']);

  await page.reload();
  await button('Settings').click();
  await button('Set up a camera').click();
  expect(await page.evaluate(() => window.webcam.tracks)).toEqual([]);
  await button('Turn the camera on').click();
  await expect(dialog.locator('.zone')).toHaveAttribute('style', zone);
});

test('cards that are seen and cards that are typed each count once, and no picture leaves the page', async ({
  club,
}) => {
  const { page, table, umpire, prompt, strip } = club;
  const sent = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.postDataBuffer()));
  await page.reload();
  const show = await plugInCamera(page);
  await umpire.startGame(['Ada', 'Bertie', 'Cleo', 'Dev', 'Eve']);
  sent.length = 0;
  await ready(page);
  const camera = cameraStrip(page);

  // Turned before it is asked for.
  await show((film) => film.lay('3H', -1.1));
  await expect(camera.getByLabel('Cards seen').getByRole('img')).toHaveAccessibleName('3♥');
  await allStay(umpire, 5);
  await asks(prompt, 'Bertie');
  await expect(table.getByRole('img', { name: '3♥' })).toBeVisible();

  await umpire.turns('4');
  await show((film) => film.lay('4S', -0.3));
  await expect(camera).toContainText('typed already');
  await asks(prompt, 'Cleo');

  await show((film) => film.lay('5D', 0.5));
  await asks(prompt, 'Dev');
  await umpire.undo();
  await show((film) => film.passHand(0.5).wait(1500));
  await asks(prompt, 'Cleo');
  await umpire.turns('2');

  await show((film) => film.lay('joker', 1.2));
  await expect(camera).toContainText('cannot be read');
  await show((film) => film.lay('6C', -1));
  await expect(camera.getByLabel('Cards seen').getByRole('img')).toHaveAccessibleName('6♣');
  await asks(prompt, 'Dev');
  await page.keyboard.press('Delete');
  await asks(prompt, 'Eve');

  // A card that was read is corrected like a typed one.
  await strip.last().click();
  await expect(club.dialog).toContainText('6♣');
  expect(Math.max(...sent.map((message) => message.length))).toBeLessThan(2000);
});

test('a camera that is refused, missing, busy or unplugged says so, and play goes on by keyboard', async ({
  club,
}) => {
  const { page, umpire, dialog, button, prompt } = club;
  const show = await plugInCamera(page);
  await umpire.startGame(['Ada', 'Bertie']);
  await allStay(umpire, 2);
  await page.getByRole('button', { name: 'Camera', exact: true }).click();
  const failures = { NotAllowedError: 'not allowed', NotFoundError: 'No camera', NotReadableError: 'busy' };
  for (const [failure, words] of Object.entries(failures)) {
    await page.evaluate((name) => (window.webcam.failure = name), failure);
    await dialog.getByRole('button', { name: /Turn the camera on|Try again/ }).click();
    await expect(dialog.getByRole('alert')).toContainText(words);
  }
  await page.evaluate(() => (window.webcam.failure = null));
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await page.getByLabel('Cards tried').waitFor();
  await button('Done').click();

  await page.evaluate(() => window.webcam.tracks[0].dispatchEvent(new Event('ended')));
  await expect(cameraStrip(page).getByRole('alert')).toContainText('unplugged');
  await umpire.turns('3');
  await asks(prompt, 'Bertie');

  await button('Try again').click();
  await expect(cameraStrip(page)).toContainText('Turn a card in the zone for Bertie');
  await show((film) => film.lay('4H'));
  await expect(club.log).toContainText('4♥');
});

test("in the derby a coach's hand is never entered or shown, and a card that she plays is", async ({
  club,
}) => {
  const { page, table, coach, prompt } = club;
  const show = await plugInCamera(page);
  await coach.startBout(undefined, 'Club night');
  await ready(page);
  const faces = (screen) => screen.getByRole('img', { name: /^(\d+|[JQKA])[♠♥♦♣]$/ });
  const notice = page.getByRole('alert');

  await show((film) => film.lay('9S', -1));
  await expect(notice).toContainText('No card is being asked for');
  while ((await coach.question()).purpose !== 'pace-card') await coach.coachOne();
  const asking = await coach.asking();

  await show((film) => film.clear().wait().strayFan(['AS', '9H', 'KD', '4C', '6H'], 2500));
  await expect(notice).toContainText('none was read');
  await expect(prompt).toHaveAttribute('data-asking', asking);
  for (const screen of [page, table]) await expect(faces(screen)).toHaveCount(0);
  await expect(page.locator('video')).toHaveCount(0);

  await show((film) => film.wait(1000).lay('KD', 1));
  await expect(prompt).not.toHaveAttribute('data-asking', asking);
  await show((film) => film.lay('5C', -0.5));
  for (const name of ['K♦', '5♣']) await expect(table.getByRole('img', { name }).first()).toBeVisible();
});
