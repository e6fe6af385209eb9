import { expect } from '@playwright/test';
import { Client } from '../host/client';
import { test } from './club';
import { faultsOnTheWall, isHidden } from './legibility';
import { atTheFinish, inAClash, onTheMap, onTheTrack, withModels } from './wall';

/** The Table is laid out in shares of its screen, so the narrowest with the largest text is the tightest. */
const tightest = [1024, 768, 'largest'];
const others = [
  [1024, 768, 'usual'],
  [1280, 720, 'largest'],
  [1280, 800, 'large'],
  [1920, 1080, 'usual'],
  [2560, 1080, 'large'],
  [3840, 2160, 'usual'],
];

/** The jammers, and whoever is moving or blocking. */
const namedOnTheTrack = { 'Laying out': 2, Block: 3, 'The track': 2, 'Jam summary': 0, 'Box score': 0 };

test('in the most crowded scenes, text is 3% of the height and nothing overlaps', async ({ club }) => {
  const { page, table, host } = club;
  await page.goto('about:blank');
  await table.emulateMedia({ reducedMotion: 'reduce' });
  const url = new URL(host.urls.console);
  const umpire = await Client.open(url.port, url.searchParams.get('token'));
  // High contrast has the wider lettering.
  await umpire.request('prefer', { preferences: { help: 'table', highContrast: true } });

  async function measure(scene, [width, height, textSize], tags) {
    await umpire.request('prefer', { preferences: { textSize } });
    await table.setViewportSize({ width, height });
    await expect(table.locator('html')).toHaveAttribute('data-text-size', textSize);
    await expect(table.getByLabel(scene, { exact: true })).toBeVisible();
    await expect
      .poll(() => table.evaluate(faultsOnTheWall), { message: `${scene}, ${width} wide, ${textSize}` })
      .toEqual({ faults: [], tags });
  }

  async function onATable(scene) {
    const display = umpire.latest('displays').displays[0].key;
    await umpire.request('calibrate', { display, changes: { mode: 'table' } });
    await table.locator('.table-mode').waitFor();
    await expect.poll(() => table.getByLabel(scene, { exact: true }).evaluate(isHidden)).toBe(false);
    await umpire.request('calibrate', { display, changes: { mode: 'wall' } });
  }

  async function onTheConsole(scene) {
    await umpire.request('prefer', { preferences: { consoleInRoom: true } });
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.goto(`${url}#/game/${umpire.game.id}`);
    await expect.poll(() => page.getByLabel(scene, { exact: true }).evaluate(isHidden)).toBe(false);
    await page.goto('about:blank');
  }

  for (const [scenes, tags] of [
    [onTheMap, 8],
    [inAClash, 8],
    [atTheFinish, 8],
    [onTheTrack, null],
    [withModels, 0],
  ])
    for await (const scene of scenes(umpire)) {
      await measure(scene, tightest, tags ?? namedOnTheTrack[scene]);
      if (['Result', 'Block', 'Deep water'].includes(scene)) await onATable(scene);
      if (scene === 'Result') await onTheConsole(scene);
    }
  // This board has no canvas, which would be slow to paint at 4K.
  for (const screen of others) await measure('Temple', screen, 0);

  await expect(table.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  for (const town of ['York', 'Bath', 'Hull', 'Ryde'])
    await expect(
      table.getByLabel('The race', { exact: true }).getByText(town, { exact: true }),
    ).toBeVisible();
  await umpire.leave();
});
