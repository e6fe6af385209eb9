import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { bundle } from '../../../bench/bundle';
import { catalogue, offeredIn } from '../../../host/catalogue';

function inWords({ title }, totals) {
  const n = (what) => totals[what].toLocaleString('en-GB');
  return (
    `${n('games')} games of ${title} (${n('full')} of full length, ${n('stored')} through a real store, ` +
    (totals.open + totals.nights > 0
      ? `${n('open')} open tables, ${n('nights')} nights of an expedition, `
      : '') +
    `${n('ended')} ended with no call of time): ${n('answers')} answers, ${n('overrides')} overrides among ` +
    `${n('commands')} commands, ${n('undos')} undos, ${n('redos')} redos, ${n('reloads')} reloads, ${n('corrections')} corrections`
  );
}

/** `count` games of each title, on every core. A seed such as `x+500` starts at game 500 of `x`, to run a slice. */
export async function twins({ count, seed }) {
  const [, name, first = 0] = seed.match(/^(.*?)(?:\+(\d+))?$/s);
  const file = `${await bundle(join(import.meta.dirname, 'worker.ts'))}.mjs`;
  const folder = mkdtempSync(join(tmpdir(), 'turncard-'));
  const workers = Array.from(
    { length: Math.min(count, availableParallelism()) },
    (_, i) => new Worker(file, { workerData: { folder: join(folder, String(i)) } }),
  );
  const games = offeredIn(catalogue).map(({ game }) => game);
  const totals = games.map(() => ({}));
  let begun = 0;

  async function work(worker) {
    while (begun < count) {
      worker.postMessage({ name, number: Number(first) + begun++ });
      const [results] = await once(worker, 'message');
      for (const [i, counts] of results.entries())
        for (const what in counts) totals[i][what] = (totals[i][what] ?? 0) + counts[what];
    }
    worker.postMessage(null);
    await once(worker, 'exit');
  }

  try {
    await Promise.all(workers.map(work));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
    rmSync(folder, { recursive: true, force: true });
  }
  return `all agreed with their twins.${games.map((game, i) => `\n  ${inWords(game, totals[i])}`).join('')}`;
}
