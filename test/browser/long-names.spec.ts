import { expect } from '@playwright/test';
import { presets } from '../../games/bog-a-ten/rules/options';
import { clippings } from './clipping';
import { test } from './club';
import { longCrews, longSides } from './long-names';
import { playUntil, withModels } from './wall';

test.use({ withTable: false });

const small = { width: 1024, height: 768 };
const softly = expect.configure({ soft: true });

/** Gives a way to look over the present scene on every screen. `tags` is how many Table mode must show. */
async function everyScreen({ page, host, open, phone }, desk) {
  const table = await open(host.urls.table, small);
  for (const screen of [page, table]) {
    await screen.setViewportSize(small);
    await screen.emulateMedia({ reducedMotion: 'reduce' });
  }
  await page.evaluate((to) => (location.hash = to), `#/game/${desk.game.id}`);
  await desk.until(() => desk.latest('displays').displays.length > 0);
  const display = desk.latest('displays').displays[0].key;

  async function look(screen, where, tags = expect.any(Number)) {
    await screen
      .locator(`[data-question="${desk.asking.question.key}"], [data-revision="${desk.snapshot.revision}"]`)
      .first()
      .waitFor();
    await screen.locator('.konva-board canvas').first().waitFor();
    await softly
      .poll(() => screen.evaluate(clippings), { message: where, timeout: 10_000 })
      .toEqual({ faults: [], tags });
  }

  return async (scene, tags = 0) => {
    await look(table, `${scene}, on a wall`);
    for (const consoleInRoom of [false, true]) {
      await desk.request('prefer', { preferences: { consoleInRoom } });
      await expect(page.locator('.console-layout.shared')).toHaveCount(Number(consoleInRoom));
      await look(page, `${scene}, on the Console${consoleInRoom ? ' in the room' : ''}`);
    }
    for (const [turns, mirrored] of [
      [0, false],
      [2, true],
    ]) {
      await desk.request('calibrate', { display, changes: { mode: 'table', turns, mirrored } });
      await table.locator('.table-mode').waitFor();
      await look(table, `${scene}, on a table turned ${turns}`, tags);
      await desk.request('calibrate', { display, changes: { mode: 'wall' } });
      await table.locator('.table-mode').waitFor({ state: 'detached' });
    }
    const hand = await phone(desk.asking.question.seat ?? 0);
    await look(hand, `${scene}, on a phone`);
    await hand.setViewportSize({ width: 340, height: 700 });
    await look(hand, `${scene}, on a small phone`);
    await hand.context().close();
    for (const { token } of (await desk.caughtUp()).network.guests) await desk.request('revoke', { token });
  };
}

test('long names in the derby can be read on every screen, and so can every tag', async ({ club }) => {
  const desk = await club.host.umpire();
  await desk.create({ sides: longSides }, 'Bout', 'derby');
  await desk.settled();
  const lookOver = await everyScreen(club, desk);
  await playUntil(desk, (question) => question.for === 'lay-out');
  await lookOver('Laying out');
  await playUntil(desk, (question) => question.for === 'guard-card', '3');
  await lookOver('A block', 10);
  await playUntil(desk, (question) => question.for === 'route', '5');
  await lookOver('A route', 10);
  await desk.leave();
});

test('long names in the lagoon can be read on every screen', async ({ club }) => {
  const desk = await club.host.umpire();
  await desk.create({ crews: longCrews, options: presets.everything.options, straws: 'real' });
  const lookOver = await everyScreen(club, desk);
  await lookOver('A move');
  await desk.stay();
  await desk.turns('K');
  await playUntil(desk, (question) => question.for === 'attack', '3');
  await lookOver('A fight');
  await desk.leave();
});

test('on a small Console, neither a place nor an idol crowds out a name, and a caption is whole', async ({
  club,
}) => {
  const { page, host } = club;
  const desk = await host.umpire();
  await page.setViewportSize(small);
  for await (const scene of withModels(desk)) {
    await page.evaluate((to) => (location.hash = to), `#/game/${desk.game.id}`);
    await page.locator(`[data-question="${desk.asking.question.key}"]`).waitFor();
    for (const consoleInRoom of [false, true]) {
      await desk.request('prefer', { preferences: { consoleInRoom, textSize: 'largest' } });
      await expect(page.locator('.console-layout.shared')).toHaveCount(Number(consoleInRoom));
      await expect.poll(() => page.evaluate(clippings), { message: scene }).toEqual({ faults: [], tags: 0 });
    }
  }
  await desk.leave();
});
