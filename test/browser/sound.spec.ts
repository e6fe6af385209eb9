import { expect } from '@playwright/test';
import { allStay, test } from './club';

test.use({ withTable: false, withShow: true });

/** Puts a meter before the loudspeaker, and counts the voices that are started. */
function listen() {
  const { connect } = AudioNode.prototype;
  const { start } = AudioScheduledSourceNode.prototype;
  window.heard = { voices: 0, loudest: 0 };
  AudioScheduledSourceNode.prototype.start = function (...when) {
    window.heard.voices += 1;
    return start.apply(this, when);
  };
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32_768 }));
      const wave = new Float32Array(meter.fftSize);
      window.level = () => (meter.getFloatTimeDomainData(wave), Math.max(...wave));
      setInterval(() => (window.heard.loudest = Math.max(window.heard.loudest, window.level())), 100);
    }
    return connect.call(this, to);
  };
}

test('play is heard at the chosen volume, and not at all when muted, even after a restart', async ({
  club,
}) => {
  const { page, umpire, dialog, host } = club;
  await page.addInitScript(listen);
  await page.reload();
  await umpire.startGame(['Ada']);
  await allStay(umpire, 1);

  /** How loud the refusal of a key is. */
  async function refusal() {
    await page.waitForFunction(() => (window.level?.() ?? 0) < 1e-4);
    await page.evaluate(() => (window.heard.loudest = 0));
    await page.keyboard.press('y');
    await page.waitForFunction(() => window.heard.loudest > 1e-4 && window.level() < 1e-4);
    return page.evaluate(() => window.heard.loudest);
  }
  async function inSettings(change) {
    await club.button('Settings').click();
    await change();
    await page.keyboard.press('Escape');
  }

  // The first sound also wakes the limiter, and so is quieter.
  await refusal();
  const usual = await refusal();
  await inSettings(async () => {
    await dialog.getByLabel('Volume').fill('30');
    await page.waitForFunction(() => window.level() > 1e-4);
  });
  expect((await refusal()) / usual).toBeCloseTo(1 / 4, 1);

  await page.evaluate(() => (window.heard.loudest = 0));
  await umpire.turns('k');
  await page.waitForFunction(() => window.heard.loudest > 1e-3);

  await inSettings(async () => {
    await dialog.getByLabel('Mute').click();
    await dialog.getByLabel('Reduce motion').check();
    await expect(page.locator('html')).toHaveAttribute('data-still');
  });
  await host.kill();
  await host.start();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-still');
  await umpire.turns('5');
  await page.keyboard.press('y');
  await expect(page.getByRole('alert')).toBeVisible();
  expect(await page.evaluate(() => window.heard.voices)).toBe(0);
});
