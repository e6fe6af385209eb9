import { expect } from '@playwright/test';
import { allStay, test } from './club';

test.use({ withTable: false });

/** West of the temple, and east of it. */
const [Ada, Bertie] = [
  [68, 80],
  [235, 103],
];

const lengthShown = async (prompt) =>
  Number((await prompt.getByRole('status').textContent()).match(/\d+/)[0]);

test('a click finds the way round the land, and waypoints bend it', async ({ club }) => {
  const { page, umpire, prompt, log } = club;
  await umpire.startGame(['Ada']);
  await umpire.place({ Ada });
  await umpire.clickLagoon([290, 94]);
  await expect(prompt).toContainText('Sail for the exit');
  await expect(prompt).toContainText('This turn 30 cm, ending in deep water.');
  const shortest = await lengthShown(prompt);
  // The temple lies across the straight line, which is 222 cm.
  expect(shortest).toBeGreaterThan(223);

  await page.keyboard.down('Shift');
  await umpire.clickLagoon([120, 150]);
  await page.keyboard.up('Shift');
  await expect.poll(() => lengthShown(prompt)).toBeGreaterThan(shortest + 20);
  await page.keyboard.press('Backspace');
  await expect.poll(() => lengthShown(prompt)).toBe(shortest);

  await page.keyboard.press('w');
  await umpire.clickLagoon([152, 91]);
  await expect(page.getByRole('alert')).toHaveText('A waypoint must be in water.');

  await umpire.clickLagoon([88, 80]);
  await umpire.answered(() => umpire.clickLagoon([88, 80]));
  await expect(log).toContainText('Ada sails 20 cm, and is in deep water.');
});

test('the board zooms and pans, and a drag is no click', async ({ club }) => {
  const { page, umpire, prompt } = club;
  await umpire.startGame(['Ada']);
  await umpire.place({ Ada });
  const middle = await umpire.spot([152.5, 91.5]);
  const [exitX] = await umpire.spot([290, 94]);
  await club.button('Zoom in').click();
  await page.mouse.click(exitX, middle[1]);
  await expect(prompt).toContainText(/Sail Enter\s*18\d cm/);

  await page.mouse.move(...middle);
  await page.mouse.down();
  await page.mouse.move(middle[0] - 130, middle[1], { steps: 4 });
  await page.mouse.up();
  await expect(prompt).toContainText(/Sail Enter\s*18\d cm/);
  await page.mouse.click(exitX + 30, middle[1]);
  await expect(prompt).toContainText('Sail for the exit');

  await club.button('Show the whole board').click();
  await umpire.clickLagoon([234, 39]);
  await expect(prompt).toContainText('Sail for Screech Rock');
});

test('a course is kept with Enter or with G, and the crew is asked again on arrival', async ({ club }) => {
  const { umpire, prompt, log } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await umpire.place({ Ada, Bertie });
  await umpire.choose('6', 'Enter');
  await umpire.choose('5', 'Enter');
  await umpire.turns('2 2');
  await expect(prompt).toContainText('Hold course for the Temple');
  await umpire.choose('g');
  await expect(log).toContainText('lands on the Temple Shore');
  await umpire.turns('2 2');
  await expect(prompt).toContainText('Enter the temple');
  await umpire.accept();
  await expect(prompt).toContainText('Hold course for Bone Cay');
  await umpire.accept();
  await expect(club.crew('Ada')).toContainText('Stone 1');
  await expect(log.getByText('Bertie sails 30 cm towards Bone Cay')).toHaveCount(3);
});

test('G takes a destination that has just been picked, before the others hold course', async ({ club }) => {
  const { umpire, log } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await umpire.place({ Ada, Bertie });
  await umpire.choose('6', 'Enter');
  await umpire.choose('5', 'Enter');
  await umpire.turns('2 2');
  await umpire.choose('3', 'g');
  await expect(log).toContainText('Ada sails 30 cm towards Screech Rock');
  await expect(log.getByText('Bertie sails 30 cm towards Bone Cay')).toHaveCount(2);
});

test('the proposed aim can be changed by dragging, and by the arrow keys', async ({ club }) => {
  const { page, umpire, log } = club;
  await umpire.startGame(['Ada']);
  await allStay(umpire, 1);
  await umpire.turns('K J 2');
  const [tylosaur, elasmosaur] = [0, 1].map((foe) => page.locator(`[data-foe="${foe}"]`));
  await expect(elasmosaur.getByTitle(/hero|Retainer/)).toHaveCount(4);
  await page.getByTitle('Retainer 3').dragTo(tylosaur);
  await expect(tylosaur.getByTitle('Retainer 3')).toBeVisible();
  await umpire.choose('ArrowDown', 'ArrowLeft', 'Enter');
  await expect(log).toContainText('Ada aims 2 men at a Tylosaur and 2 men at an Elasmosaur.');
  await umpire.turns('2 K K 3');
  await expect(log).toContainText('10 + 5 = 15 does not beat 48');
  await expect(log).toContainText('8 + 26 = 34 beats 32');
});
