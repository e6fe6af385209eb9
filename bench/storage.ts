import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { databaseIn } from '../db/store';
import { ServedHost } from '../test/browser/served';
import { promptOf } from '../test/browser/umpire';
import { fillFolder, inFolder, multiply } from './club-records';
import { percentile, report } from './report';

const rounds = 5;

// Finding by role would keep the page busy.
const campaignsOn = (page) => page.locator('[aria-label=Campaigns] > li').first();
const standingsOn = (page) => page.locator('table[aria-label=Standings] tbody tr').first();

/** Notes when each element joined the page, and when the first frame that holds it had been drawn. */
function watchArrivals() {
  window.arrivals = [];
  new MutationObserver((changes) => {
    const nodes = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const drawn = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(null);
      }),
    );
    window.arrivals.push({ nodes, drawn });
  }).observe(document, { childList: true, subtree: true });
}

/** Seconds from the start of a new page's navigation to the frame that shows something, by the page's own clock. */
async function timeOpening(browser, host, hash, wanted) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    await page.addInitScript(watchArrivals);
    await page.goto(host.urls.console + hash, { waitUntil: 'commit' });
    // The driver is silent meanwhile, so that it does not compete with what it measures.
    await page.waitForTimeout(400);
    const drawn = await wanted(page).evaluate(
      (element) =>
        window.arrivals.findLast(({ nodes }) => nodes.some((node) => node.contains(element))).drawn,
    );
    return drawn / 1000;
  } finally {
    await page.close();
  }
}

/** Starts a host with no game open, and opens each page once. It gives the seconds of each, and of the start. */
async function timeVisit(browser, host, pages) {
  rmSync(join(host.folder, 'backups'), { recursive: true, force: true });
  inFolder(host.folder, (db) => db.exec("DELETE FROM settings WHERE name = 'openGame'"));
  const began = performance.now();
  await host.start();
  const times = { start: (performance.now() - began) / 1000 };
  try {
    for (const [name, [hash, wanted]] of Object.entries(pages))
      times[name] = await timeOpening(browser, host, hash, wanted);
    return times;
  } finally {
    await host.kill();
  }
}

function sizeOf({ folder }) {
  const count = (rows) => inFolder(folder, (db) => db.prepare(`SELECT count(*) FROM ${rows}`).pluck().get());
  return {
    games: count('games'),
    campaigns: count('campaigns'),
    answers: count("entries WHERE input ->> 'kind' = 'answer'"),
    MB: Math.round(statSync(databaseIn(folder)).size / 2 ** 20),
  };
}

const inWords = (size) =>
  Object.entries(size)
    .map(([what, number]) => `${number.toLocaleString('en-GB')} ${what}`)
    .join(', ');

async function measure(browser, small, large) {
  const { season, lagoon, bout } = await fillFolder(small.folder);
  multiply(small.folder, large.folder, 10);
  const sizes = [small, large].map(sizeOf);
  if (sizes[0].games !== 100 || sizes[0].answers < 50_000)
    throw new Error(`The folder has ${inWords(sizes[0])}.`);

  const pages = {
    home: ['#/', campaignsOn],
    standings: [`#/campaign/${season}`, standingsOn],
    lagoon: [`#/game/${lagoon}`, promptOf],
    bout: [`#/game/${bout}`, promptOf],
  };
  const visits = { small: [], large: [], untallied: [] };
  // They take turns, so that whatever else the machine is doing slows all alike.
  for (let round = 0; round < rounds; round++) {
    visits.small.push(await timeVisit(browser, small, pages));
    visits.large.push(await timeVisit(browser, large, pages));
    inFolder(small.folder, (db) =>
      db
        .prepare('DELETE FROM tallies WHERE game_id IN (SELECT game_id FROM bookings WHERE campaign_id = ?)')
        .run(season),
    );
    visits.untallied.push(await timeVisit(browser, small, { standings: pages.standings }));
  }

  const median = (visit, name) =>
    percentile(
      visits[visit].map((times) => times[name]),
      0.5,
    );
  for (const [name, words] of [
    ['home', 'The home screen'],
    ['lagoon', 'A game of Bog-A-Ten'],
    ['bout', 'A derby bout'],
  ]) {
    const [once, tenfold] = [median('small', name), median('large', name)];
    report(`${words}, s`, once, 0.5, `median of ${rounds}, each in a new browser context`);
    report('  times as long with ten times the data', tenfold / once, 2, `${tenfold.toFixed(2)} s`);
  }
  report('The standings, s', median('small', 'standings'), 0.5, 'a season of 50 games');
  report('  with no tallies kept, s', median('untallied', 'standings'), null, 'read from the journals');
  report("The host's start, checked and backed up, s", median('small', 'start'), null, inWords(sizes[0]));
  report('  with ten times the data, s', median('large', 'start'), null, inWords(sizes[1]));
}

export async function benchStorage(browser) {
  console.log('\nStorage: playing 100 games, then opening pages on a newly started host…');
  const hosts = [new ServedHost(), new ServedHost()];
  try {
    await measure(browser, ...hosts);
  } finally {
    for (const { folder } of hosts) rmSync(folder, { recursive: true, force: true });
  }
}
