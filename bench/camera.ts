import { setTimeout } from 'node:timers/promises';
import { seeded } from '../engine/random';
import { buildShoe } from '../games/bog-a-ten/rules/shoe';
import { openFilmedClub, turnCameraOn } from '../test/browser/filming';
import { promptOf, realLots, realThings, Umpire } from '../test/browser/umpire';
import { Film } from '../test/camera/film';
import { latencies, watchFrames, watchKeys } from './latency';
import { benchPhotographs } from './photographs';
import { percentile, report } from './report';

const crews = ['Ada', 'Bertie', 'Cleo', 'Dev'];
const size = [1280, 720];
const cardCount = 50;
const idleTime = 15_000;

async function useCamera(page) {
  await turnCameraOn(page);
  await page.getByRole('button', { name: 'Done' }).click();
}

/** Runs in the page: notes when the film's corner changes, which is the frame in which a card comes to rest. */
function watchCorner() {
  const { getUserMedia } = navigator.mediaDevices;
  window.cameToRest = [];
  async function watch(track) {
    const bytes = new Uint8Array(64);
    let wasLight = false;
    for await (const frame of new MediaStreamTrackProcessor({ track }).readable) {
      const time = performance.timeOrigin + performance.now();
      await frame.copyTo(bytes, { rect: { x: 4, y: 4, width: 2, height: 2 } });
      frame.close();
      if (bytes[0] > 128 !== wasLight) window.cameToRest.push(time);
      wasLight = bytes[0] > 128;
    }
  }
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await getUserMedia.call(navigator.mediaDevices, wanted);
    void watch(stream.getVideoTracks()[0].clone());
    return stream;
  };
}

async function benchReading() {
  const random = seeded('bench', 'film');
  const near = (most) => (random.between(-10, 10) * most) / 10;
  const shoe = buildShoe(random)
    .filter(({ rank }) => rank !== 'A')
    .slice(0, cardCount);
  const film = new Film(size, 200).wait(8000);
  for (const { rank, suits } of shoe) {
    film.lay(rank + suits, near(0.8), near(0.4), near(40)).wait(1300);
    if (film.laid % 10 === 0) film.clear().wait();
  }
  const club = await openFilmedClub(film.wait(10_000));
  try {
    const { page, table, host } = club;
    await new Umpire(page).startGame(crews);
    await page.evaluate(watchCorner);
    await useCamera(page);
    await watchFrames(table);
    const umpire = await host.umpire();
    const cardLines = () => umpire.lines.filter(({ typed }) => typed);
    // Whatever is not a card is answered at once, so that each card finds its question open.
    const readAt = [];
    umpire.on('message', () => cardLines().length > readAt.length && readAt.push(Date.now()));
    for (
      const until = Date.now() + film.shots.length * 34;
      readAt.length < cardCount && Date.now() < until;
    ) {
      const { question } = umpire.asking;
      if (question.type === 'choice')
        await umpire.answer(question.for === 'move' ? { move: 'stay' } : question.proposal);
      else if (question.draw) await umpire.deal();
      else await setTimeout(20);
    }
    await setTimeout(500);
    const rests = await page.evaluate(() => window.cameToRest);
    const changes = await table.evaluate(() => window.changes);
    const delays = readAt.map(
      (time, i) => changes.find(({ arrived }) => arrived > rests[i] && arrived > time - 100).drawn - rests[i],
    );
    const detail = `${delays.length} of ${cardCount} cards, median ${percentile(delays, 0.5).toFixed(0)} ms`;
    report("Card at rest to the Table's frame, p95 ms", percentile(delays, 0.95), 400, detail);
  } finally {
    await club.close();
  }
}

/** The share of one core, in per cent, that each kind of the browser's processes uses while nothing is done. */
async function idleLoad(browser) {
  const session = await browser.newBrowserCDPSession();
  const times = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo;
  await setTimeout(4000);
  const before = await times();
  await setTimeout(idleTime);
  const after = await times();
  const used = ({ id, cpuTime }) => cpuTime - (before.find((each) => each.id === id)?.cpuTime ?? 0);
  const load = (isPage) =>
    after
      .filter(({ type }) => (type === 'renderer') === isPage)
      .reduce((sum, each) => sum + (used(each) * 100_000) / idleTime, 0);
  return { pages: load(true), rest: load(false) };
}

/** The same game is typed with the camera on or off. It looks at a pile that lies still. */
async function typeGame(isOn) {
  const film = new Film(size, 200);
  film.cards.push({ name: 'QH', x: 0, y: 0, angle: 10 });
  const club = await openFilmedClub(film.wait(1000));
  try {
    const { page, table, browser } = club;
    const umpire = new Umpire(page, 150);
    await umpire.startGame(crews, realLots);
    if (isOn) await useCamera(page);
    await promptOf(table).waitFor();
    const load = await idleLoad(browser);
    await Promise.all([watchKeys(page), watchFrames(table)]);
    const things = realThings('bench 1');
    while (umpire.tally.cards < 150 && (await umpire.playOne(things)));
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    return {
      load,
      delays: await latencies(page, table),
      files: fetched.filter((url) => /camera/i.test(url)).length,
    };
  } finally {
    await club.close();
  }
}

export async function benchCamera(_, { photos }) {
  if (photos) await benchPhotographs(photos);
  else console.log('\nNo photographs were read. Name a folder of them after "camera".');

  console.log('\nThe camera: a drawn film of 1280 × 720, played by Chromium as its camera…');
  await benchReading();
  const [off, on] = [await typeGame(false), await typeGame(true)];
  report(
    'Nothing moving: the pages and reader, % of a core',
    on.load.pages,
    5,
    `${off.load.pages.toFixed(1)} with it off`,
  );
  report(
    'The rest of the browser, which decodes the film',
    on.load.rest,
    null,
    `${off.load.rest.toFixed(1)} with it off`,
  );
  for (const [name, share] of Object.entries({ median: 0.5, p95: 0.95 })) {
    const detail = `${percentile(off.delays, share).toFixed(1)} with it off, ${on.delays.length} answers`;
    report(`Key to the Table with the camera on, ${name} ms`, percentile(on.delays, share), null, detail);
  }
  report("The camera's files loaded while it is off", off.files, 0, `${on.files} while it is on`);
}
