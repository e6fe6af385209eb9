import { expect } from '@playwright/test';
import { test } from './club';
import { tour } from './tour';

test('every screen and dialog opens, with no error and no word of a fault', async ({ club }) => {
  test.setTimeout(200_000);
  await tour(club, async (name, page = club.page) => {
    expect(await page.locator('body').innerText(), name).not.toMatch(/undefined|NaN|\[object |has a fault/);
    expect(club.errors, name).toEqual([]);
  });
});
