import { expect } from '@playwright/test';
import { Client } from '../host/client';
import { test } from './club';
import { crossing, error, measure } from './measuring';
import { promptOf } from './umpire';

const brass = [
  [236, 187, 81],
  [244, 195, 89],
];
const notBlack = [
  [2, 8, 10],
  [255, 255, 255],
];
const bright = [
  [200, 200, 200],
  [255, 255, 255],
];
const palePaint = [
  [120, 140, 150],
  [215, 225, 235],
];

async function type(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

test('corners that are dragged and nudged land there, and the middle follows by perspective', async ({
  club,
}) => {
  const { page, table, button, dialog } = club;
  await button('Projector').click();
  await dialog.getByLabel('On a table').check();
  await dialog.getByLabel('Corners', { exact: true }).check();
  const preview = await dialog.getByTitle('What the room sees').boundingBox();
  const onPreview = ([x, y]) => [
    preview.x + (x / 960) * preview.width,
    preview.y + (y / 540) * preview.height,
  ];
  const from = [
    [0, 0],
    [960, 0],
    [960, 540],
  ];
  const corners = [
    [180, 40],
    [800, 90],
    [940, 500],
    [11, 530],
  ];
  for (const [i, corner] of from.entries()) {
    await page.mouse.move(...onPreview(corner));
    await page.mouse.down();
    await page.mouse.move(...onPreview(corners[i]));
    await page.mouse.up();
  }
  for (const key of ['Shift+ArrowRight', 'ArrowRight', 'Shift+ArrowUp']) await button('Corner 4').press(key);
  await expect.poll(async () => error((await measure(table, notBlack)).corners, corners)).toBeLessThan(2);

  await dialog.getByLabel('Scale', { exact: true }).check();
  await button('Match a card or a ruler').click();
  await page.frameLocator('iframe').getByLabel('Rulers and a playing card').waitFor();
  await expect
    .poll(async () => error((await measure(table, brass)).middle, crossing(corners)))
    .toBeLessThan(1.5);

  await dialog.getByLabel('Picture', { exact: true }).check();
  await dialog.getByLabel('On a wall').check();
  await page.keyboard.press('Escape');
  await table.reload();
  await table.getByText('The game will appear here').waitFor();
  expect(error((await measure(table, notBlack)).corners, corners)).toBeLessThan(2);
});

test('a measurement that is being typed outlasts news from the host', async ({ club }) => {
  const { host, button, dialog } = club;
  await button('Projector').click();
  await dialog.getByLabel('On a table').check();
  await dialog.getByLabel('Scale', { exact: true }).check();
  await button('Match a card or a ruler').click();
  const [width, height] = ['Width', 'Height'].map((side) => dialog.getByLabel(`${side} of the picture`));
  await type(width, '80');
  const umpire = await host.umpire();
  const shown = () => umpire.latest('displays').displays[0];
  const { scale } = await umpire.until(() => shown().calibration.scale && shown().calibration);

  await height.fill('54');
  const pitch = [scale.pitch[0] / 2, scale.pitch[1]];
  await umpire.request('calibrate', { display: shown().key, changes: { scale: { ...scale, pitch } } });
  await expect(width).toHaveValue('160.0');
  await expect(height).toHaveValue('54');
  await umpire.leave();
});

test('at true scale 30 cm of lagoon is 30 cm however it is turned, and the prompt faces its player', async ({
  club,
}) => {
  const { page, table, host, button, dialog } = club;
  await button('Projector').click();
  await dialog.getByLabel('On a table').check();
  await dialog.getByLabel('Scale', { exact: true }).check();
  await button('Match a card or a ruler').click();
  // On this table a millimetre is 1.2 pixels across and 1 down, as it may be once the corners have been moved.
  await type(dialog.getByLabel('Width of the picture'), '80');
  await type(dialog.getByLabel('Height of the picture'), '54');
  await expect.poll(async () => error((await measure(table, brass)).size, [63 * 1.2, 88])).toBeLessThan(2);
  expect((await measure(table, bright)).size, 'the edge that a tape is laid to').toEqual([960, 540]);
  await button('It matches').click();

  const { port, searchParams } = new URL(host.urls.console);
  const umpire = await Client.open(port, searchParams.get('token'));
  await umpire.create({ crews: ['red', 'blue'].map((colour) => ({ name: colour, colour, cards: 'real' })) });
  await expect(dialog.getByRole('status')).toHaveText(
    'The picture is 80 × 54 cm. The board is 305 × 183 cm, so 7% of it fits.',
  );
  await dialog.getByLabel('Shift across').fill('0');
  await dialog.getByLabel('Shift down').fill('1');
  await page.keyboard.press('Escape');

  const promptIsAt = async () => (await promptOf(table).boundingBox()).y;
  await expect.poll(promptIsAt).toBeGreaterThan(400);
  await umpire.answer({ move: 'stay' });
  await expect.poll(promptIsAt).toBeLessThan(40);
  await umpire.inGame('undo');
  await table.locator('.readout').evaluate((readout) => (readout.style.visibility = 'hidden'));

  // The chart's own scale bar is 30 cm long, drawn 3.5 mm thick, and runs from 6 cm in and 5.8 cm up.
  async function barError(clip, axis, perMm, middle) {
    const bar = await measure(table, palePaint, clip);
    return error([bar.size[axis], bar.middle[axis]], [303.5 * perMm, middle]);
  }
  const along = { x: 0, y: 540 - 62, width: 600, height: 8 };
  await expect.poll(() => barError(along, 0, 1.2, 210 * 1.2)).toBeLessThan(2);

  const display = umpire.latest('displays').displays[0].key;
  await umpire.request('calibrate', { display, changes: { turns: 1, mirrored: true } });
  const up = { x: 65, y: 0, width: 9, height: 540 };
  await expect.poll(() => barError(up, 1, 1, 540 - 210)).toBeLessThan(2);
  await umpire.leave();
});
