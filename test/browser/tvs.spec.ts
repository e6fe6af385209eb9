import { expect } from '@playwright/test';
import { accepted } from '../engine/sitting';
import { pretendNetwork } from '../host/client';
import { test } from './club';

test.use({ withTable: false });

test('a TV is let in over any dialog, and is the same display when it comes back', async ({ club }) => {
  const { page, host, open, button, dialog } = club;
  const desk = await host.umpire();
  await desk.request('open-network', { open: true });
  const address = `http://${pretendNetwork}:${new URL(host.urls.console).port}`;
  const isTurned = (tv) => expect(tv.locator('.surface')).toHaveCSS('width', '360px');

  await button('Projector').click();
  const tv = await open(address, { width: 640, height: 360 });
  await button('Let it in').click();
  await expect(dialog).toContainText('TV 1');
  accepted(await desk.request('calibrate', { display: 'tv/1', changes: { mode: 'table', turns: 1 } }));
  await tv.goto(address);
  await isTurned(tv);

  // At another address, a browser has none of what it stored.
  await tv.evaluate(() => localStorage.clear());
  await tv.goto(address);
  await expect(dialog.getByRole('button', { name: 'It is TV 1' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await button('Settings').click();
  await button('It is TV 1').click();
  await isTurned(tv);
  await desk.leave();
});
