import { openClub } from '../test/browser/served';
import { realLots, realThings, Umpire } from '../test/browser/umpire';
import { latencies, watchFrames, watchKeys } from './latency';
import { percentile, report } from './report';

const settings = { on: {}, off: { still: true, moments: false, muted: true } };
/** The milliseconds between keys, and how many answers are typed. At a steady pace keys land in the middle of scenes. */
const paces = [
  ['Flat out', 0, Infinity],
  ['Brisk', 150, 200],
  ['Steady', 450, 120],
];

async function typeGame(browser, preferences, pause, answers) {
  const { host, page, table, close } = await openClub(browser);
  try {
    const socket = await host.umpire();
    await socket.request('prefer', { preferences });
    await socket.leave();
    const umpire = new Umpire(page, pause);
    await umpire.startGame(['Ada', 'Bertie', 'Cleo', 'Dev'], realLots);
    await table.locator('[data-revision]').waitFor();
    await Promise.all([watchKeys(page), watchFrames(table), watchFrames(page), page.waitForTimeout(500)]);
    const things = realThings('bench 1');
    const start = performance.now();
    let given = 0;
    while (given < answers && (await umpire.playOne(things))) given += 1;
    const seconds = (performance.now() - start) / 1000;
    return { given, seconds, Table: await latencies(page, table), Console: await latencies(page, page) };
  } finally {
    await close();
  }
}

export async function benchAnimation(browser) {
  console.log('\nTyping one game of Bog-A-Ten with animation and sound on, and again with them off…');
  for (const [pace, pause, answers] of paces) {
    for (const [show, preferences] of Object.entries(settings)) {
      const typed = await typeGame(browser, preferences, pause, answers);
      report(
        `${pace}, ${show}: answers a second`,
        typed.given / typed.seconds,
        null,
        `${typed.given} answers`,
      );
      if (pause > 0)
        for (const screen of ['Table', 'Console'])
          report(
            `${pace}, ${show}: key to the ${screen}, p95 ms`,
            percentile(typed[screen], 0.95),
            null,
            `${typed.given} answers, median ${percentile(typed[screen], 0.5).toFixed(1)} ms`,
          );
    }
  }
}
