import { expect } from '@playwright/test';
import { timing } from '../../renderer/kit/show/stage';
import { accepted, card } from '../engine/sitting';
import { allStay, test } from './club';
import { faultsOnTheWall } from './legibility';
import { realLots } from './umpire';

test.use({ withShow: true });

test('moments play on the Table, never hold up typing, and are cleared by undo', async ({ club }) => {
  const { page, table, umpire, prompt, log } = club;
  const moment = (name) => table.locator(`[data-moment=${name}]`);
  // A timer set before this could be neither paused nor cancelled, and would clear a later scene.
  await table.clock.install();
  await umpire.startGame(['Ada'], realLots);
  await allStay(umpire, 1);

  await umpire.turns('as');
  await expect(moment('ace')).toContainText('Bog-A-Ten wakes!');
  await umpire.turns('8');
  await expect(moment('tentacles')).toContainText('8 tentacles!');
  await expect(moment('ace')).toHaveCount(0);
  expect((await table.evaluate(faultsOnTheWall)).faults).toEqual([]);

  // The Table's time now goes by a frame at each look, so a scene can leave only because of what is typed.
  await table.clock.pauseAt(Date.now() + 60_000);
  async function playing() {
    await table.clock.runFor(20);
    return (await table.locator('[data-moment]:not(.v-leave-active)').allTextContents()).join();
  }
  await umpire.undo();
  await table.clock.runFor(500);
  await umpire.turns('4');
  await expect.poll(playing).toContain('4 tentacles!');
  await umpire.undo();
  await expect.poll(playing).toBe('');

  await table.clock.runFor(500);
  await umpire.turns('2');
  await expect.poll(playing).toContain('2 tentacles!');
  await umpire.accept();
  await page.keyboard.type('9999');
  await expect(log).toContainText('kills the tentacle');
  await expect(prompt).toContainText('choose your course');
  await expect(table.getByRole('status')).toContainText('Ada takes on 2 creatures and kills 2.');
  await expect.poll(playing).toContain('2 tentacles!');
  // Play has run ahead, so it leaves well before its time.
  await table.clock.runFor(1500);
  expect(await playing()).toBe('');
});

/** Notes whatever begins to move or to sound. */
function watchTheShow() {
  window.shown = [];
  for (const [prototype, method] of [
    [Element.prototype, 'animate'],
    [AudioScheduledSourceNode.prototype, 'start'],
  ]) {
    const original = prototype[method];
    prototype[method] = function (...given) {
      window.shown.push(method);
      return original.apply(this, given);
    };
  }
  new MutationObserver(() => {
    if (document.querySelector('[data-moment]')) window.shown.push('scene');
    for (const each of document.getAnimations()) window.shown.push(each.animationName ?? 'transition');
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

test('nothing moves or sounds during a run of answers, and its last moment is played at the pause', async ({
  club,
}) => {
  const { page, table, umpire, host } = club;
  await umpire.startGame(['Ada', 'Bertie', 'Cleo', 'Dev'], realLots);
  const desk = await host.umpire();
  const screens = [page, table];
  await table.locator('[data-revision]').waitFor();
  // The pages' time goes by only a frame at each answer, however slow the machine is.
  await Promise.all(screens.map(({ clock }) => clock.install()));
  await Promise.all(screens.map(({ clock }) => clock.pauseAt(Date.now() + 60_000)));
  const pass = (time) => Promise.all(screens.map(({ clock }) => clock.runFor(time)));
  async function give(answer) {
    accepted(await desk.answer(answer));
    await expect(club.prompt).toHaveAttribute('data-asking', String(desk.asking.number));
    await table.locator(`[data-revision="${desk.snapshot.revision}"]`).waitFor();
    await pass(20);
  }

  const turn = async (ranks) => {
    for (const rank of ranks.split(' ')) await give(card(rank));
  };

  for (const seat of [0, 1, 2, 3])
    accepted(await desk.command({ do: 'place', seat, at: [296, 10 + 8 * seat] }));
  await table.locator(`[data-revision="${desk.snapshot.revision}"]`).waitFor();
  await expect(club.log.getByText('The umpire moves')).toHaveCount(4);
  await pass(timing.hurried + 20);

  // Orders make no run, however quickly they are given, so the launches are seen to move, and all at once.
  await table.evaluate(watchTheShow);
  const sail = { move: 'sail', goal: { to: 'point', at: [270, 94] }, via: [] };
  for (let i = 0; i < 4; i++) await give(sail);
  const glides = async () => (await table.evaluate(() => window.shown)).filter((each) => each === 'animate');
  // Each launch glides, and so does its name.
  await expect.poll(glides).toHaveLength(8);

  await turn('2 2 2 2');
  await table.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  await page.evaluate(watchTheShow);
  await table.evaluate(() => (window.shown = []));
  for (let i = 0; i < 4; i++) await give(sail);
  // A Tylosaur is met and killed, which is worth a scene.
  await turn('K 2 2 2 2 10 10 10 10');
  for (const screen of screens) expect(await screen.evaluate(() => window.shown)).toEqual([]);

  await pass(timing.hurried + 20);
  await expect(table.locator('[data-moment=big-game]')).toContainText('Bagged!');
  expect(await page.evaluate(() => window.shown)).toContain('start');
  await desk.leave();
});

test.describe('with no Table', () => {
  test.use({ withTable: false });

  test('the tentacles keep clear of the aim', async ({ club }) => {
    const { page, umpire } = club;
    await page.clock.install();
    await umpire.startGame(['Ada'], realLots);
    await allStay(umpire, 1);
    await umpire.turns('as');
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('8');
    const fight = page.getByLabel('Fight');
    await fight.waitFor();
    await page.clock.runFor(500);
    const scene = page.locator('[data-moment=tentacles] > *');
    await expect(scene).toContainText('8 tentacles!');
    await page.evaluate(() => document.getAnimations().forEach((each) => each.cancel()));
    const [a, b] = [await scene.boundingBox(), await fight.boundingBox()];
    expect(Math.min(a.y + a.height, b.y + b.height)).toBeLessThanOrEqual(Math.max(a.y, b.y));

    // Where there is no room for both, the aim is on top.
    await page.setViewportSize({ width: 900, height: 520 });
    for (const column of await fight.locator('[data-foe]').all()) await column.click({ trial: true });
  });
});
