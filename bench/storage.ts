import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { databaseIn } from '../db/store';
import { ServedHost } from '../test/browser/served';
import { fillFolder, inFolder, multiply } from './club-records';
import { reportGrowth } from './growth';
import { timeGoing, timeLoading, watchArrivals, whenShown } from './opening';
import { percentile, report } from './report';

const rounds = 5;

const home = { hash: '#/', shows: '[aria-label=Campaigns] > li' };

/** Seconds from starting the process until it listens, and until a window that was waiting has drawn the home screen. */
async function timeStarting(browser, host) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    await page.addInitScript(watchArrivals);
    const began = Date.now();
    await host.start();
    const start = (Date.now() - began) / 1000;
    await page.goto(host.urls.console + home.hash, { waitUntil: 'commit' });
    const drawn = await whenShown(page, home.shows);
    return {
      start,
      'start to home': ((await page.evaluate(() => performance.timeOrigin)) + drawn - began) / 1000,
    };
  } finally {
    await page.close();
  }
}

/**
 * Starts a host with no game open. The `visited` places are opened from its home screen, and then each of the
 * `loaded` in a new page. It gives the seconds of each, and of the start.
 */
async function timeVisit(browser, host, visited, loaded) {
  rmSync(join(host.folder, 'backups'), { recursive: true, force: true });
  inFolder(host.folder, (db) => db.exec("DELETE FROM settings WHERE name = 'openGame'"));
  const times = {};
  try {
    Object.assign(times, await timeStarting(browser, host));
    // The rest is timed on a host that has finished its check and its backup.
    await (await host.umpire()).request('backups');
    if (visited.length > 0) {
      times.home = await timeLoading(browser, host.urls.console, home, async (page) => {
        for (const place of visited) {
          times[place.name] = await timeGoing(page, place);
          await timeGoing(page, home);
        }
      });
    }
    for (const place of loaded)
      times[`${place.name} loaded`] = await timeLoading(browser, host.urls.console, place, async (page) => {
        if (place.board) times[`${place.name} whole`] = (await whenShown(page, place.board)) / 1000;
      });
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
    entries: inFolder(folder, (db) => db.prepare('SELECT sum(head) FROM positions').pluck().get()),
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
  if (sizes[0].games !== 100 || sizes[0].entries < 45_000)
    throw new Error(`The folder has ${inWords(sizes[0])}.`);

  const standings = {
    name: 'The standings',
    hash: `#/campaign/${season}`,
    shows: 'table[aria-label=Standings] tbody tr',
  };
  const board = '.konvajs-content';
  const games = [
    { name: 'A game of Bog-A-Ten', hash: `#/game/${lagoon}`, shows: '[aria-label=Prompt]', board },
    { name: 'A derby bout', hash: `#/game/${bout}`, shows: '[aria-label=Prompt]', board },
  ];
  const places = [...games, standings];
  const forget = 'DELETE FROM tallies WHERE game_id IN (SELECT game_id FROM bookings WHERE campaign_id = ?)';
  const visits = { small: [], large: [], untallied: [] };
  // They take turns, so that whatever else the machine is doing slows all alike.
  for (let round = 0; round < rounds; round++) {
    visits.small.push(await timeVisit(browser, small, places, places));
    visits.large.push(await timeVisit(browser, large, games, []));
    inFolder(small.folder, (db) => db.prepare(forget).run(season));
    visits.untallied.push(await timeVisit(browser, small, [], [standings]));
  }

  const median = (visit, name) =>
    percentile(
      visits[visit].map((times) => times[name]),
      0.5,
    );
  function reportTenfold(name) {
    const tenfold = median('large', name);
    report(
      '  times as long with ten times the data',
      tenfold / median('small', name),
      2,
      `${tenfold.toFixed(2)} s`,
    );
  }
  report(
    'The home screen, s',
    median('small', 'home'),
    0.5,
    `a new page with nothing cached, median of ${rounds}`,
  );
  reportTenfold('home');
  for (const place of places) {
    report(`${place.name}, s`, median('small', place.name), 0.5, 'from the home screen');
    if (games.includes(place)) reportTenfold(place.name);
    report(
      '  in a new page with nothing cached, s',
      median('small', `${place.name} loaded`),
      0.5,
      'by its address',
    );
    if (place.board)
      report('  and with its board, s', median('small', `${place.name} whole`), null, 'which follows');
  }
  report(
    '  and with no tallies kept, s',
    median('untallied', `${standings.name} loaded`),
    null,
    'from 50 journals',
  );
  for (const [i, visit] of ['small', 'large'].entries()) {
    const name =
      i === 0
        ? "From starting the process to the home screen's first frame, s"
        : '  with ten times the data, s';
    const listening = `the host listens after ${median(visit, 'start').toFixed(2)} s`;
    report(name, median(visit, 'start to home'), 1.5, `${listening}; ${inWords(sizes[i])}`);
  }
  await reportGrowth([small.folder, large.folder], { season, bout });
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
