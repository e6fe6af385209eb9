import { openClub } from '../test/browser/served';
import { realLots, realThings, Umpire } from '../test/browser/umpire';
import { latencies, watchFrames, watchKeys } from './latency';
import { percentile, report } from './report';

const crews = ['Ada', 'Bertie', 'Cleo', 'Dev'];
const games = 2;

/** A quick typist. The driver is silent meanwhile, so that it does not compete with what it measures. */
const pause = 150;

async function playGame(browser, preset, seed) {
  const { page, table, close } = await openClub(browser);
  try {
    const umpire = new Umpire(page, pause);
    await umpire.startGame(crews, realLots, preset);
    await table.locator('[data-revision]').waitFor();
    await Promise.all([watchKeys(page), watchFrames(table), page.waitForTimeout(500)]);
    const things = realThings(seed);
    while (await umpire.playOne(things));
    const turns = Number((await page.getByRole('banner').textContent()).match(/Turn (\d+)/)[1]);
    // The last turn has only its movement phase, so it is not counted as one.
    return { ...umpire.tally, crewTurns: crews.length * (turns - 1), delays: await latencies(page, table) };
  } finally {
    await close();
  }
}

async function benchPreset(browser, preset) {
  console.log(`\nBog-A-Ten: typing ${games} whole ${preset} games of ${crews.length} crews…`);
  const played = [];
  for (let game = 1; game <= games; game++) played.push(await playGame(browser, preset, `bench ${game}`));

  const total = (name) => played.reduce((sum, game) => sum + game[name], 0);
  const delays = played.flatMap((game) => game.delays);
  report('Card keys for each card', total('cardKeys') / total('cards'), 1.3, `${total('cards')} cards`);
  report(
    "Keys and clicks for each crew's turn",
    total('inputs') / total('crewTurns'),
    5,
    `${total('crewTurns')} crew turns`,
  );
  report(
    "Key down to the Table's frame, p95 ms",
    percentile(delays, 0.95),
    50,
    `${delays.length} answers, median ${percentile(delays, 0.5).toFixed(1)} ms`,
  );
}

export async function benchLagoon(browser) {
  for (const preset of ['Classic', 'Club night']) await benchPreset(browser, preset);
}
