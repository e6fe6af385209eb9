import { expect } from '@playwright/test';
import { graveFaults } from './axe';
import { test } from './club';
import { faultsOfReach, resize } from './reach';
import { tour } from './tour';

/** Laptops of 1366 by 768 and 1280 by 720 at 200%, and then the smaller as it is. */
const sizes = [
  { width: 683, height: 384 },
  { width: 640, height: 360 },
  { width: 1280, height: 720 },
];

test('axe finds nothing serious on any screen, and the Console fits a small laptop at 200%', async ({
  club,
}) => {
  test.setTimeout(400_000);
  for (const page of [club.page, club.table]) await page.emulateMedia({ reducedMotion: 'reduce' });
  const faults = [];
  await tour(club, async (name, page = club.page) => {
    for (const size of page === club.page ? sizes : []) {
      await resize(page, size);
      faults.push(
        ...(await page.evaluate(faultsOfReach)).map((fault) => `${name}, ${size.width} wide: ${fault}`),
      );
    }
    faults.push(...(await graveFaults(page)).map((fault) => `${name}: ${fault}`));
  });
  expect(faults).toEqual([]);
});
