import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { bundle } from '../bundle';
import { percentile } from '../report';

const usualGames = 200;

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

function verdict({ least, most }, value, format) {
  if (least === undefined && most === undefined) return '';
  const target =
    most === undefined
      ? `at least ${format(least)}`
      : least === undefined
        ? `at most ${format(most)}`
        : `${format(least)} to ${format(most)}`;
  return `${target}: ${value >= (least ?? -Infinity) && value <= (most ?? Infinity) ? 'met' : 'MISSED'}`;
}

const line = (name, value, interval, rest) =>
  `${name.padEnd(54)}${value.padStart(7)} ${interval.padEnd(19)}${rest}`.trimEnd();

function lineOfPairing(pairing, pairs) {
  const shares = pairs.map(({ scores }) => mean(scores));
  const interval = `(${intervalOf(shares).map(percent).join(' to ')})`;
  const p95 = percentile(
    pairs.flatMap(({ times }) => times),
    0.95,
  );
  const rest = `${verdict(pairing, mean(shares), percent).padEnd(24)}${2 * pairs.length} games, p95 ${p95} ms`;
  return line(pairing.name, percent(mean(shares)), interval, rest);
}

function lineOfFigure(figure) {
  const format = figure.share ? percent : (value) => value.toFixed(figure.places ?? 1);
  return line(`  ${figure.name}`, format(figure.value), '', verdict(figure, figure.value, format));
}

async function ask(worker, message) {
  worker.postMessage(message);
  const [reply] = await once(worker, 'message');
  return reply;
}

/** The results of so many seeds. Those that `file` does not have yet are played, and added to it. */
async function resultsOf(name, count, workers, file) {
  const results = kept(file).filter((result) => result.name === name && result.seed < count);
  const seeds = [...Array(count).keys()].filter((seed) => !results.some((result) => result.seed === seed));
  async function work(worker) {
    for (let seed; (seed = seeds.shift()) !== undefined;) {
      const result = { name, seed, ...(await ask(worker, { name, seed })) };
      results.push(result);
      appendFileSync(file, `\n${JSON.stringify(result)}`);
      if (process.stderr.isTTY)
        process.stderr.write(`\r${name}: ${results.length} of ${count} seeds\x1b[K\r`);
    }
  }
  await Promise.all(workers.map(work));
  return results;
}

async function benchGame(game, { only, games: asked, workers: count }) {
  const stem = await bundle(join(import.meta.dirname, `${game}.ts`));
  const workers = Array.from({ length: Number(count) }, () => new Worker(`${stem}.mjs`));
  try {
    const [[entries]] = await Promise.all(workers.map((worker) => once(worker, 'message')));
    for (const entry of entries.filter(({ name }) => new RegExp(only).test(name))) {
      const { name, isTable, unit = 'games' } = entry;
      const games = Number(asked ?? entry.games ?? usualGames);
      const results = await resultsOf(name, isTable ? games : Math.ceil(games / 2), workers, `${stem}.jsonl`);
      const lines = isTable
        ? [`${name}, ${games} ${unit}`, ...(await ask(workers[0], { name, results })).map(lineOfFigure)]
        : [lineOfPairing(entry, results)];
      console.log(lines.join('\n'));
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
      games: { type: 'string' },
      workers: { type: 'string', default: String(availableParallelism()) },
    },
  });
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  for (const game of positionals.length > 0 ? positionals : ['bog-a-ten', 'derby']) {
    console.log(`\n${game}`);
    await benchGame(game, values);
  }
}
