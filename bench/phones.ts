import { doubleTap } from '../protocol/limits';
import { openClub } from '../test/browser/served';
import { Umpire } from '../test/browser/umpire';
import { watchFrames } from './latency';
import { percentile, report } from './report';

const crews = ['Ada', 'Bertie', 'Cleo', 'Dev', 'Eve', 'Fay', 'Gus', 'Hal'];
const taps = 120;

const watchTaps = (phone) =>
  phone.evaluate(() => {
    window.taps = [];
    addEventListener(
      'pointerup',
      (event) => window.taps.push(performance.timeOrigin + event.timeStamp),
      true,
    );
  });

/** A quiet card, or else whatever is proposed. */
async function tapOn(phone) {
  const prompt = phone.getByLabel('Prompt');
  const rank = prompt.getByRole('button', { name: '4', exact: true });
  await ((await rank.count()) > 0 ? rank : prompt.locator('button.primary').first()).tap();
}

export async function benchPhones(browser) {
  console.log(`\nPhones: ${taps} taps, with ${crews.length} phones, two Tables and the Console connected…`);
  const { page, table, host, open, phone, close } = await openClub(browser);
  try {
    await new Umpire(page).startGame(crews);
    const phones = [];
    for (const seat of crews.keys()) phones.push(await phone(seat));
    const screens = [page, table, await open(host.urls.table, { width: 1920, height: 1080 }), ...phones];
    for (const screen of screens) await screen.locator('[data-revision]').waitFor();
    await Promise.all([...screens.map(watchFrames), ...phones.map(watchTaps), page.waitForTimeout(2000)]);

    for (let tap = 0; tap < taps; tap++) {
      const seat = (await page.getByLabel('Prompt').getAttribute('data-question')).split('/')[1];
      await tapOn(phones[seat]);
      // Nobody taps until they have seen the last tap's result. The driver is silent meanwhile.
      await page.waitForTimeout(2.5 * doubleTap);
    }

    const tapped = (await Promise.all(phones.map((each) => each.evaluate(() => window.taps))))
      .flat()
      .sort((a, b) => a - b);
    const changes = await Promise.all(screens.map((screen) => screen.evaluate(() => window.changes)));
    if (changes.some(({ length }) => length !== taps)) throw new Error('A screen has missed a tap.');
    const slowest = (when) => tapped.map((at, i) => Math.max(...changes.map((own) => own[i][when])) - at);
    for (const [when, what] of [
      ['arrived', 'A tap to the last of 11 pages, p95 ms'],
      ['drawn', '  to the last frame that shows it, p95 ms'],
    ]) {
      const delays = slowest(when);
      report(
        what,
        percentile(delays, 0.95),
        100,
        `${taps} taps, median ${percentile(delays, 0.5).toFixed(1)} ms`,
      );
    }
  } finally {
    await close();
  }
}
