import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { distance } from '../../games/bog-a-ten/rules/chart/geometry';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { shippedTeams } from '../../games/derby/rules/setup';
import { isLong } from '../length';
import { test } from './club';
import { printed } from './printed';

test.use({ withTable: false });

const [lostLagoon, dragonsTail] = designedLagoons.map(({ chart }) => chart);
const [ink, teal, red, grey, cardEdge] = ['#17222c', '#12586b', '#b3201f', '#9aa5ad', '#d5dadd'];

function measures(what, found, wanted) {
  if (isLong) console.log(`${what}: ${found.toFixed(3)} mm for ${wanted.toFixed(3)}`);
  expect(Math.abs(found - wanted), `${what} is ${found} mm, for ${wanted}`).toBeLessThan(0.5);
}

const drawnIn = (sheet, wanted) => sheet.lines.filter(({ colour }) => colour === wanted);
const exitOn = (sheet) => drawnIn(sheet, red)[0];
const startsOn = (sheet) => drawnIn(sheet, teal).map(({ centre }) => centre);

function isTrue(sheets, count, width, height) {
  expect(sheets).toHaveLength(count);
  for (const sheet of sheets) {
    measures('The page', sheet.width, width);
    measures('Its height', sheet.height, height);
    const ruler = drawnIn(sheet, ink).findLast((line) => line.corners.length === 2 && line.y > height - 20);
    measures('The ruler', ruler.width, 100);
    expect(sheet.text).toMatch(/Print at 100%.*(Randle|Wenman).*unofficial/);
    expect(sheet.text).not.toContain('print dialog');
    expect(sheet.hasBitmaps).toBe(false);
  }
}

const choose = async (page, ...names) => {
  for (const name of names) await page.getByRole('radio', { name }).check();
};

async function sheetsOf(page, status) {
  await expect(page.locator('header').getByRole('status')).toHaveText(status);
  return printed(page);
}

test('a lagoon, the track and skater cards measure true in the PDF', async ({ club: { page, button } }) => {
  await button('Print').click();
  await choose(page, 'A lagoon');
  for (const [paper, width, height] of [
    ['Letter', 279.4, 215.9],
    ['A4', 297, 210],
  ]) {
    await choose(page, paper);
    const sheets = await sheetsOf(page, `1 sheet of ${paper}, landscape`);
    isTrue(sheets, 1, width, height);
    const [sheet] = sheets;
    const unit = 10 / Number(/Scale 1 : ([\d.]+)/.exec(sheet.text)[1]);
    const apart = distance(startsOn(sheet)[0], exitOn(sheet).centre);
    measures('Fitted, start 1 to the exit', apart, distance(lostLagoon.starts[0], lostLagoon.exit) * unit);
    measures(
      'The move ruler, with full steam',
      sheet.lines.find(({ corners, y }) => corners.length === 82 && y > height - 35).width,
      40 * unit,
    );
  }

  await page.getByRole('combobox', { name: 'Lagoon' }).selectOption("Dragon's Tail");
  await choose(page, 'True scale');
  const tiles = await sheetsOf(page, '5 sheets of A4, landscape');
  isTrue(tiles, 5, 297, 210);
  // As with scissors and glue: A2's cut line goes on A1's dashed one. They are the only long upright lines.
  const [, a1, a2] = tiles;
  const seamOn = (sheet) => sheet.lines.find(({ width, height }) => width < 0.2 && height > 100).centre[0];
  const [x, y] = exitOn(a2).centre;
  const glued = [x - seamOn(a2) + seamOn(a1), y];
  // A sheet leaves out what it does not show. Start 3 is the furthest from the seam.
  const [third] = startsOn(a1).toSorted((a, b) => a[0] - b[0]);
  measures(
    'Across tiles, start 3 to the exit',
    distance(third, glued),
    distance(dragonsTail.starts[2], dragonsTail.exit),
  );

  await choose(page, 'A3');
  await page.reload();
  const whole = await sheetsOf(page, '1 sheet of A3, landscape');
  isTrue(whole, 1, 420, 297);
  measures('The exit', exitOn(whole[0]).width, 20);
  for (const [i, start] of dragonsTail.starts.entries())
    measures(
      `Start ${i + 1} to the exit`,
      distance(startsOn(whole[0])[i], exitOn(whole[0]).centre),
      distance(start, dragonsTail.exit),
    );

  await choose(page, 'Hell on Eight Wheels', 'The track');
  await page.getByRole('spinbutton').fill('20');
  const [, corner] = await sheetsOf(page, /^5 sheets of A3/);
  const lanes = drawnIn(corner, grey).filter(({ width }) => width > 400);
  expect(lanes).toHaveLength(5);
  for (const [i, outer] of lanes.slice(1).entries()) measures('A lane', lanes[i].y - outer.y, 20);

  await choose(page, 'Skater cards', 'Letter');
  const cards = await sheetsOf(page, '2 sheets of Letter, landscape');
  isTrue(cards, 2, 279.4, 215.9);
  const edges = cards.flatMap((sheet) => drawnIn(sheet, cardEdge));
  expect(edges).toHaveLength(12);
  measures('A card', edges[0].width, 63);
  measures('Its height', edges[0].height, 88);
});

test("a game's own aids are printed by keyboard in a small window, and the game stays open", async ({
  club,
}) => {
  const { page, host, button } = club;
  const other = await host.umpire();
  const names = ['<b>Bold</b> 🐙', 'طاقم البحيرة', 'W'.repeat(60)];
  const crews = ['red', 'blue', 'green'].map((colour, i) => ({ name: names[i], colour }));
  const game = await other.create({ crews, options: { jokers: 3 } });
  await page.evaluate(`location.hash = '#/game/${game}'; window.print = () => (window.printed = true); 0`);
  await expect(club.prompt).toBeVisible();

  await page.keyboard.press('Control+p');
  await page.setViewportSize({ width: 683, height: 384 });
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('shuffle in the aces and 3 jokers');
  await page.getByRole('radio', { name: 'Quick reference' }).press('ArrowDown');
  for (const name of names) await expect(preview.getByText(name)).toBeAttached();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(683);

  await page.keyboard.press('Control+p');
  expect(await page.evaluate('window.printed')).toBe(true);
  await other.caughtUp();
  expect(other.game?.id).toBe(game);
  await button('‹ Game').press('Enter');
  await expect(club.prompt).toBeAttached();
  await other.leave();
});

test('a set-up waits beneath the Print page, and so do the bots and the clock of a bout', async ({
  club,
}) => {
  const { page, host, button, dialog } = club;
  const preview = page.getByRole('region', { name: 'Preview' });
  const name = page.getByLabel('Save it as');
  await page.evaluate(`location.hash = '#/new/derby'`);
  await name.fill('Grudge match');
  await page.getByRole('radio', { name: 'By the clock' }).check();
  await button('More teams…').first().click();
  const printer = dialog.getByRole('button', { name: 'Print' }).last();
  await printer.click();
  await expect(preview).toContainText(shippedTeams.at(-1).name);
  await expect(name).toBeHidden();
  await button('‹ Back').click();
  await expect(printer).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(name).toHaveValue('Grudge match');
  await expect(page.getByRole('radio', { name: 'By the clock' })).toBeChecked();

  const other = await host.umpire();
  const sides = ['person', 'club'].map((player, seat) => ({
    team: shippedTeams[seat],
    player,
    cards: 'dealt',
  }));
  const game = await other.create({ sides, options: { halfLength: { minutes: 45 } } }, 'Bout', 'derby');
  const running = () => ({
    bots: other.latest('pace')?.pace !== 'paused',
    clock: other.latest('clock')?.clock?.running,
  });
  await page.evaluate(`location.hash = '#/game/${game}'`);
  await button('Print').click();
  await expect.poll(running).toEqual({ bots: false, clock: false });
  await page.reload();
  await button('‹ Game').click();
  await expect.poll(running).toEqual({ bots: true, clock: true });

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.getByRole('button', { name: 'Print' }).click();
  await expect.poll(running).toEqual({ bots: false, clock: false });
  await tab.close();
  await expect.poll(running).toEqual({ bots: true, clock: true });

  await button('Pause the bots').click();
  await expect(button('Pause the bots')).toHaveAttribute('aria-pressed', 'true');
  await button('Print').click();
  await expect.poll(running).toEqual({ bots: false, clock: false });
  await button('‹ Game').click();
  await expect.poll(running).toEqual({ bots: false, clock: true });
  await other.leave();
});
