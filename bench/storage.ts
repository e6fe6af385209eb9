import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { databaseIn } from '../db/store';
import { ServedHost } from '../test/browser/served';
import { promptOf } from '../test/browser/umpire';
import { fillFolder, inFolder, multiply } from './club-records';
import { percentile, report } from './report';

const rounds = 5;
const median = (times) => percentile(times, 0.5);

const labelled = (page, role, name) => page.getByRole(role, { name, exact: true });
const campaignsOn = (page) => labelled(page, 'list', 'Campaigns').getByRole('listitem').first();
const standingsOn = (page) => labelled(page, 'table', 'Standings').getByRole('row').nth(1);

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

/** Each figure is the first thing that a newly started host is asked for. */
async function timeFirstPage(browser, host, { hash, wanted, before = '' }) {
  rmSync(join(host.folder, 'backups'), { recursive: true, force: true });
  inFolder(host.folder, (db) => db.exec(`DELETE FROM settings WHERE name = 'openGame'; ${before}`));
  const began = performance.now();
  await host.start();
  const start = (performance.now() - began) / 1000;
  try {
    return { start, page: await timeOpening(browser, host, hash, wanted) };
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

  const standings = { hash: `#/campaign/${season}`, wanted: standingsOn };
  const forget = `DELETE FROM tallies WHERE game_id IN (SELECT game_id FROM bookings WHERE campaign_id = '${season}')`;
  const pages = [
    { name: 'Home screen', hash: '#/', wanted: campaignsOn, most: 0.5, scaled: true },
    { name: 'A game of Bog-A-Ten', hash: `#/game/${lagoon}`, wanted: promptOf, most: 0.5, scaled: true },
    { name: 'A derby bout', hash: `#/game/${bout}`, wanted: promptOf, most: 0.5, scaled: true },
    { name: 'Standings of 50 games', ...standings, most: 0.5 },
    { name: '  with no tallies kept', ...standings, before: forget, most: null },
  ];
  const starts = [[], []];
  for (const { name, most, scaled, ...page } of pages) {
    const times = [[], []];
    // The two sizes take turns, so that whatever else the machine is doing slows both alike.
    for (let round = 0; round < rounds; round++) {
      for (const [size, host] of (scaled ? [small, large] : [small]).entries()) {
        const timed = await timeFirstPage(browser, host, page);
        times[size].push(timed.page);
        starts[size].push(timed.start);
      }
    }
    const [once, tenfold] = times.map(median);
    report(`${name}, s`, once, most, `median of ${rounds}, slowest ${Math.max(...times[0]).toFixed(2)} s`);
    if (scaled)
      report('  times as long with ten times the data', tenfold / once, 2, `${tenfold.toFixed(2)} s`);
  }
  report("The host's start, with its check and backup, s", median(starts[0]), null, inWords(sizes[0]));
  report('  with ten times the data, s', median(starts[1]), null, inWords(sizes[1]));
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
