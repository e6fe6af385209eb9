import { expect } from '@playwright/test';
import { test } from './club';
import { resize } from './reach';

const viewOf = (page) =>
  page.evaluate(() => {
    const [stage] = window.Konva.stages;
    return { x: stage.x(), scale: stage.scaleX() };
  });

test('a board is pinched, dragged and tapped, and stays sharp on a finer display', async ({ club }) => {
  const { page, table, umpire, prompt } = club;
  await umpire.startGame(['Ada']);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  async function touch(...steps: number[][]) {
    for (const [i, xs] of steps.entries()) {
      const touchPoints = xs.map((x, id) => ({ x, y: 300, id }));
      await devTools.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints });
    }
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const whole = await viewOf(page);
  const asking = await umpire.asking();
  const proposed = await prompt.innerText();

  await touch([450, 550], [400, 600], [350, 650]);
  const pinched = await viewOf(page);
  expect(pinched.scale / whole.scale).toBeCloseTo(3);
  await touch([500], [540], [600]);
  expect(await viewOf(page)).toEqual({ x: expect.closeTo(pinched.x + 100), scale: pinched.scale });
  expect(await prompt.innerText()).toBe(proposed);

  // One pick chooses a course, and a second sets off on it.
  await touch([500], [503]);
  await expect.poll(() => prompt.innerText()).not.toBe(proposed);
  expect(await umpire.asking()).toBe(asking);
  await umpire.answered(() => touch([500]));

  const fineness = () =>
    table.evaluate(() => {
      const [stage] = window.Konva.stages;
      const ground = stage.findOne('Image');
      const layers = [...stage.content.children].filter((canvas) => !canvas.style.pointerEvents);
      const ratios = layers.map((canvas) => canvas.width / parseFloat(canvas.style.width));
      return [...new Set([...ratios, ground.image().width / ground.getClientRect().width].map(Math.round))];
    });
  expect(await fineness()).toEqual([1]);
  const display = await table.context().newCDPSession(table);
  await display.send('Emulation.setDeviceMetricsOverride', {
    ...table.viewportSize(),
    deviceScaleFactor: 2,
    mobile: false,
  });
  // An emulated display leaves media queries as they were, until something else has them looked at again.
  await display.send('Emulation.setEmulatedMedia', { media: 'screen' });
  await expect.poll(fineness).toEqual([2]);
});

test.describe('with no Table', () => {
  test.use({ withTable: false });

  test('a canvas that has yet to follow a narrower window spills nowhere', async ({ club }) => {
    const { page, button, prompt } = club;
    /** A window's resize event comes before its boards are told their new size. */
    async function spillOnNarrowing(board) {
      await resize(page, { width: 1366, height: 768 });
      const seen = await page.getByRole('img', { name: board }).evaluateHandle((stage) => ({
        spill: new Promise((resolve) => addEventListener('resize', resolve)).then(() => ({
          stale: stage.querySelector('canvas').clientWidth > stage.clientWidth,
          pixels: stage.parentElement.scrollWidth - stage.parentElement.clientWidth,
        })),
      }));
      await resize(page, { width: 1000, height: 768 });
      return seen.evaluate(({ spill }) => spill);
    }

    await button('New game').click();
    await button('Choose or draw').click();
    await button('Edit a copy').last().click();
    expect(await spillOnNarrowing('The drawing')).toEqual({ stale: true, pixels: 0 });
    await button('‹ Back').last().click();
    await page.keyboard.press('Escape');
    await button('Start the game').click();
    await prompt.waitFor();
    expect(await spillOnNarrowing('The Lost Lagoon')).toEqual({ stale: true, pixels: 0 });
  });
});

test.describe('with motion', () => {
  test.use({ withTable: false, withShow: true });

  test('a launch glides as a picture, is on the board again afterwards, and then nothing is drawn', async ({
    club,
  }) => {
    const { page, umpire } = club;
    await umpire.startGame(['Ada']);
    await page.waitForFunction(() => window.Konva?.stages[0]?.findOne('.tag'));
    await page.evaluate(() => {
      const [stage] = window.Konva.stages;
      window.seen = { hiddenInGlide: [], draws: 0 };
      for (const layer of stage.getLayers()) layer.on('draw', () => window.seen.draws++);
      new MutationObserver((changes) => {
        const pictures = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        window.seen.hiddenInGlide.push(...pictures.map(() => !stage.findOne('.tag').isVisible()));
      }).observe(stage.content, { childList: true });
    });
    const seen = () => page.evaluate(() => window.seen);

    await umpire.choose('1', 'Enter');
    // One picture is the launch, which turns, and the other is its name.
    await expect.poll(async () => (await seen()).hiddenInGlide).toEqual([true, true]);
    await expect(page.locator('.konva-board canvas[style*="transform-origin"]')).toHaveCount(0);
    expect(await page.evaluate(() => window.Konva.stages[0].findOne('.tag').isVisible())).toBe(true);

    await page.waitForTimeout(500);
    const { draws } = await seen();
    expect(draws).toBeGreaterThan(0);
    await page.waitForTimeout(500);
    expect((await seen()).draws).toBe(draws);
  });
});
