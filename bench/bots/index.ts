import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { bundle } from '../bundle';
import { percentile } from '../report';

/** A line that an interruption has cut off is played again. */
function kept(file) {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line));
}

const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** The two games of a seed are not independent, so Wilson's interval is for as many games as their spread is worth. */
function intervalOf(shares) {
  const share = mean(shares);
  const spread = mean(shares.map((each) => (each - share) ** 2)) / (shares.length - 1);
  const k = 1.96 ** 2 / (spread > 0 ? (share * (1 - share)) / spread : shares.length);
  const margin = Math.sqrt(k * share * (1 - share) + (k * k) / 4);
  return [-margin, margin].map((off) => (share + k / 2 + off) / (1 + k));
}

function summary({ name, least, most }, pairs) {
  const shares = pairs.map(({ scores }) => mean(scores));
  const share = mean(shares);
  const interval = intervalOf(shares).map(percent).join(' to ');
  const met = share >= (least ?? 0) && share <= (most ?? 1);
  const target =
    (least ?? most)
      ? `${least ? 'at least' : 'at most'} ${percent(least ?? most)}: ${met ? 'met' : 'MISSED'}`
      : '';
  const p95 = percentile(
    pairs.flatMap(({ times }) => times),
    0.95,
  );
  return (
    `${name.padEnd(46)}${percent(share).padStart(7)} (${interval})`.padEnd(73) +
    `${target.padEnd(24)}${2 * pairs.length} games, p95 ${p95} ms`
  );
}

async function benchGame(game, { only, games, workers: count }) {
  const stem = await bundle(join(import.meta.dirname, `${game}.ts`));
  const workers = Array.from({ length: Number(count) }, () => new Worker(`${stem}.mjs`));
  try {
    const [[pairings]] = await Promise.all(workers.map((worker) => once(worker, 'message')));
    for (const pairing of pairings.filter(({ name }) => new RegExp(only).test(name))) {
      const { name } = pairing;
      const pairs = kept(`${stem}.jsonl`).filter((pair) => pair.name === name && pair.seed < games / 2);
      const seeds = [...Array(Math.ceil(games / 2)).keys()].filter(
        (seed) => !pairs.some((pair) => pair.seed === seed),
      );
      async function work(worker) {
        for (let seed; (seed = seeds.shift()) !== undefined;) {
          worker.postMessage({ name, seed });
          const [result] = await once(worker, 'message');
          pairs.push({ name, seed, ...result });
          appendFileSync(`${stem}.jsonl`, `\n${JSON.stringify(pairs.at(-1))}`);
          if (process.stderr.isTTY)
            process.stderr.write(`\r${name}: ${2 * pairs.length} of ${games}\x1b[K\r`);
        }
      }
      await Promise.all(workers.map(work));
      console.log(summary(pairing, pairs));
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/**
 * `npm run bench:bots -- [GAME] [--only PATTERN] [--games N] [--workers N]`. It keeps each result in `.bench/`, and
 * goes on from there for as long as the rules and the bots are unchanged.
 */
export async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: 'string', default: '' },
      games: { type: 'string', default: '200' },
      workers: { type: 'string', default: String(availableParallelism()) },
    },
  });
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  for (const game of positionals.length > 0 ? positionals : ['bog-a-ten', 'derby']) {
    console.log(`\n${game}`);
    await benchGame(game, values);
  }
}
