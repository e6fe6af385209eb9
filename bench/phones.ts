import { doubleTap } from '../protocol/limits';
import { openClub } from '../test/browser/served';
import { Umpire } from '../test/browser/umpire';
import { pretendNetwork, Client } from '../test/host/client';
import { watchFrames } from './latency';
import { percentile, report } from './report';

const crews = ['Ada', 'Bertie', 'Cleo', 'Dev', 'Eve', 'Fay', 'Gus', 'Hal'];
const taps = 100;

const watchTaps = (phone) =>
  phone.evaluate(() => {
    window.taps = [];
    addEventListener(
      'pointerup',
      (event) => window.taps.push(performance.timeOrigin + event.timeStamp),
      true,
    );
  });

async function dealtToAll(page) {
  await page.getByLabel('Seed').fill('phones');
  for (const choice of await page.getByLabel('App deals').all()) await choice.check();
}

/** A screen that would be drawn by a processor of its own. It notes when each change reaches it. */
async function listener(port, token) {
  const screen = await Client.open(port, token, {}, pretendNetwork);
  screen.changes = [];
  screen.on('message', () => {
    const now = performance.timeOrigin + performance.now();
    if (screen.messages.at(-1).type === 'step') screen.changes.push({ arrived: now, drawn: now });
  });
  return screen;
}

/** So many of the phones are pages that are tapped. The rest are sockets, and so then is the second Table. */
async function timeTaps(browser, drawnPhones) {
  const { page, table, host, open, phone, close } = await openClub(browser);
  try {
    await new Umpire(page).startGame(crews, dealtToAll);
    const { port, searchParams } = new URL(host.urls.console);
    const umpire = await Client.open(port, searchParams.get('token'));
    const [phones, sockets] = [[], []];
    for (const seat of crews.keys()) {
      if (seat < drawnPhones) phones.push(await phone(seat));
      else sockets.push(await listener(port, (await umpire.inGame('grant-seat', { seat })).token));
    }
    const pages = [page, table, ...phones];
    if (sockets.length === 0) pages.push(await open(host.urls.table, { width: 1920, height: 1080 }));
    else sockets.push(await listener(port, new URL(host.urls.table).searchParams.get('token')));
    for (const each of pages) await each.getByLabel('Prompt').waitFor();
    await Promise.all([...pages.map(watchFrames), ...phones.map(watchTaps), page.waitForTimeout(2000)]);

    for (let tapped = 0, rested = false; tapped < taps && umpire.asking;) {
      const { question } = umpire.asking;
      const own = phones[question.seat];
      // Nobody taps until they have seen the last answer's result. The driver is silent meanwhile.
      if (own && !rested) await page.waitForTimeout(2.5 * doubleTap);
      if (own) await own.getByLabel('Prompt').locator('button.primary').first().tap();
      else await (question.draw ? umpire.deal() : umpire.answer(question.proposal));
      await page.waitForTimeout(own ? 2.5 * doubleTap : 60);
      rested = own !== undefined;
      tapped += Number(rested);
    }

    const tapped = (await Promise.all(phones.map((each) => each.evaluate(() => window.taps)))).flat();
    const drawn = await Promise.all(pages.map((each) => each.evaluate(() => window.changes)));
    const changes = [...drawn, ...sockets.map((each) => each.changes)];
    return (when) =>
      tapped.map(
        (at) => Math.max(...changes.map((own) => own.find(({ arrived }) => arrived > at)[when])) - at,
      );
  } finally {
    await close();
  }
}

export async function benchPhones(browser) {
  console.log(`\nPhones: a game of ${crews.length} phones, with two Tables and the Console connected…`);
  const line = (what, delays, most) =>
    report(
      what,
      percentile(delays, 0.95),
      most,
      `${delays.length} taps, median ${percentile(delays, 0.5).toFixed(1)} ms`,
    );

  const apart = await timeTaps(browser, 1);
  console.log('This machine draws the Console, a Table and the phone that is tapped:');
  line('A tap reaches every screen, p95 ms', apart('arrived'), 100);
  line('  and is painted, p95 ms', apart('drawn'), 100);

  const together = await timeTaps(browser, crews.length);
  console.log('This machine draws all eleven:');
  line('A tap reaches every screen, p95 ms', together('arrived'), 100);
  line('  and is painted, p95 ms', together('drawn'), 100);
}
