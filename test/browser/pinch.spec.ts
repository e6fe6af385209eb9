import { expect } from '@playwright/test';
import { Cartographer } from './cartographer';
import { test } from './club';

test.use({ withTable: false });

test('a pinch zooms the lagoon editor, by touch or on a trackpad, and draws nothing', async ({ club }) => {
  const { page, button } = club;
  const hand = new Cartographer(page);
  await page.getByRole('button', { name: 'New game' }).first().click();
  await button('Choose or draw').click();
  await button('Draw a new one').click();
  await hand.take('Island');
  await hand.click([40, 40], [90, 40]);

  const camera = () =>
    page.evaluate(() => {
      const stage = globalThis.Konva.stages.at(-1);
      return { scale: stage.scaleX(), x: stage.x() };
    });
  const whole = await camera();
  const zoom = async () => (await camera()).scale / whole.scale;
  const [[x, y]] = await hand.spots([[150, 90]]);
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
    });
  await touch('touchStart', -20);
  await touch('touchMove', -50);
  await touch('touchStart', -50, 50);
  await touch('touchMove', -100, 100);
  await touch('touchEnd');
  await expect.poll(zoom).toBeCloseTo(2);

  const { x: before } = await camera();
  await page.mouse.move(x, y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(x + 30, y);
  await page.mouse.up({ button: 'right' });
  expect((await camera()).x - before).toBeCloseTo(30, 0);

  await button('Fit: show the whole table').click();
  await input.send('Input.synthesizePinchGesture', { x, y, scaleFactor: 1.5, gestureSourceType: 'mouse' });
  await expect.poll(zoom).toBeCloseTo(1.5, 1);

  // The two corners from before the pinch are still there, so a third makes an island.
  await button('Fit: show the whole table').click();
  await expect(page.getByLabel('Island name')).toBeHidden();
  await hand.click([70, 80], [40, 40]);
  await expect(page.getByLabel('Island name')).toBeVisible();
});
