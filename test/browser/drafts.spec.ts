import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { Cartographer } from './cartographer';
import { test } from './club';

test.use({ withTable: false });

const buttonIn = (page) => (name) => page.getByRole('button', { name });
async function press(page, ...names) {
  for (const name of names) await buttonIn(page)(name).first().click();
}
const visit = (page, place) => page.evaluate((hash) => (location.hash = hash), place);
const restored = (page) => page.getByText('Your unsaved draft is restored.');

/** The old port is taken, so the browser has nothing of the page's. */
async function restartElsewhere({ host, page }) {
  const { port } = new URL(host.urls.console);
  await page.goto('about:blank');
  await host.kill();
  const squatter = createServer().listen(Number(port), '127.0.0.1');
  await host.start();
  squatter.close();
  expect(new URL(host.urls.console).port).not.toBe(port);
  await page.goto(host.urls.console);
}

async function begin(page, kind) {
  await visit(page, `#/new-campaign/${kind}`);
  if (kind === 'bog-a-ten') await page.getByLabel('Name of crew 1').fill('Ada');
  await press(page, 'Begin the');
  await page.getByRole('region', { name: 'How it stands' }).waitFor();
}

/** Each has the way to it, the way to open it there, and a field with what is typed in it. */
const editors = {
  'a team': [
    (page) => visit(page, '#/new/derby').then(() => press(page, 'More teams')),
    'New team',
    'Team name',
    'Sirens',
  ],
  'house rules': [(page) => press(page, 'New game'), 'Make some', 'Name of the house rules', 'Tuesday'],
  'a lagoon': [(page) => press(page, 'New game', 'Choose or draw'), 'Draw a new one', 'Lagoon name', 'Ours'],
  'crews and points': [(page) => begin(page, 'bog-a-ten'), 'Crews and points', 'Points for 1st', '9'],
  "a league's team": [
    (page) => begin(page, 'derby').then(() => press(page, 'Teams and terms')),
    'Edit the',
    'Team name',
    'Sirens',
  ],
  'a new season': [() => {}, 'New campaign', 'Name of crew 2', 'Bertie'],
};

for (const [what, [arrive, opener, label, typed]] of Object.entries(editors)) {
  test(`the draft of ${what} outlasts leaving, a reload at once and a restart on another port`, async ({
    club,
  }) => {
    const { page, button } = club;
    const field = page.getByLabel(label);
    await arrive(page);
    await press(page, opener);
    const saved = await field.inputValue();
    await field.fill('7');
    if (what === 'a lagoon') await press(page, '‹ Back');
    else if (what === 'a new season') await page.goBack();
    else await page.keyboard.press('Escape');
    await expect(field).toBeHidden();
    await press(page, opener);
    await expect(restored(page)).toBeVisible();
    await expect(field).toHaveValue('7');

    await field.selectText();
    await page.keyboard.type(typed);
    await page.reload();
    await expect(field).toHaveValue(typed);

    await restartElsewhere(club);
    await button('Open the draft').click();
    await expect(field).toHaveValue(typed);
    await button('Discard it').click();
    await expect(field).toHaveValue(saved);
    await visit(page, '#/');
    await button('Backups').waitFor();
    await expect(page.getByRole('list', { name: 'Drafts' })).toBeHidden();
  });
}

test("the first release's lagoon draft is taken over once, and keeps a photo through a reload", async ({
  club,
}) => {
  const { page, button } = club;
  const drawing = { chart: { ...designedLagoons[0].chart, name: 'From before' }, backdrop: null };
  await page.evaluate(
    (draft) => localStorage.setItem('turncard-lagoon-draft', draft),
    JSON.stringify({ drawing }),
  );
  await press(page, 'New game');
  await expect(page.getByLabel('Lagoon name')).toHaveValue('From before');
  expect(await page.evaluate(() => localStorage.getItem('turncard-lagoon-draft'))).toBeNull();

  const hand = new Cartographer(page);
  await hand.take('Photo');
  await hand.give('Load a photo', await hand.photograph());
  await button('Set the scale').waitFor();
  await page.reload();
  await expect(restored(page)).toBeVisible();
  await hand.take('Photo');
  await expect(button('Set the scale')).toBeVisible();
  await button('Save and use it').click();
  await expect(hand.editor).toBeHidden();
  await press(page, 'Choose or draw');
  await expect(page.getByRole('article', { name: 'From before' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Drafts' })).toBeHidden();
});

const secondWindow = ({ open, page }) => open(page.url(), page.viewportSize());

test('two windows on a season follow each other, merge their saves, and ask where they collide', async ({
  club,
}) => {
  const { page } = club;
  const home = await secondWindow(club);
  await begin(page, 'bog-a-ten');
  await home.getByRole('list', { name: 'Campaigns' }).getByRole('button').first().click();
  const [points, games] = ['Points for 1st', 'Nights in the season'];
  const field = (window, label) => window.getByLabel(label, { exact: true });

  async function saveBoth([label, mine], theirs) {
    for (const window of [page, home]) await press(window, 'Crews and points');
    await field(page, label).fill(mine);
    await field(home, points).fill(theirs);
    await press(home, /^Save$/);
    await expect(home.getByRole('dialog')).toBeHidden();
    await press(page, /^Save$/);
  }
  await saveBoth([games, '9'], '8');
  for (const window of [page, home])
    await expect(window.getByRole('region', { name: 'How it stands' })).toContainText(/9 nights.*8, 3, 2/);

  await saveBoth([points, '7'], '6');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('has also changed the points');
  await expect(field(page, points)).toHaveValue('7');
  await press(page, 'Keep mine', /^Save$/);
  await expect(home.getByRole('region', { name: 'How it stands' })).toContainText('7, 3, 2');

  await press(page, 'Crews and points');
  await page.getByLabel('Name of crew 1').fill('Adah');
  await press(home, 'More for this campaign', 'Delete');
  await expect(page.getByRole('alert')).toContainText('That campaign has been deleted');
  await press(home, 'Undo');
  await press(page, 'Open the draft');
  await expect(page.getByLabel('Name of crew 1')).toHaveValue('Adah');
});

test('two windows on a team keep both drafts, merge their saves, and tell of a deletion', async ({
  club,
}) => {
  const { page } = club;
  await visit(page, '#/new/derby');
  const other = await secondWindow(club);
  for (const window of [page, other]) await press(window, 'More teams');
  await press(page, 'New team', 'Save the team');
  const tile = (window) => window.getByRole('article', { name: /^(Newcomers|Sirens)/ });
  const edit = (window) => tile(window).getByRole('button', { name: 'Edit' }).click();
  const soul = (window) => window.getByLabel('Skater 1: Soul', { exact: true });

  for (const window of [page, other]) await edit(window);
  await page.getByLabel('Team name').fill('Sirens');
  await soul(other).fill('5');
  for (const window of [page, other]) await window.reload();
  await expect(page.getByLabel('Team name')).toHaveValue('Sirens');
  await expect(soul(other)).toHaveValue('5');
  await press(page, 'Save the team');
  await expect(page.getByLabel('Team name')).toBeHidden();
  await press(other, 'Save the team');
  await expect(other.getByRole('alert')).toContainText('together with the changes from another window');
  await edit(other);
  await expect(other.getByLabel('Team name')).toHaveValue('Sirens');
  await expect(soul(other)).toHaveValue('5');

  await soul(other).fill('8');
  await tile(page).getByRole('button', { name: 'Delete' }).click();
  await expect(tile(page)).toBeHidden();
  await press(other, 'Save the team');
  await expect(other.getByRole('dialog').getByRole('alert')).toContainText('it has been deleted');
  await press(other, 'Save it as a new one');
  await edit(page);
  await expect(soul(page)).toHaveValue('8');
});
