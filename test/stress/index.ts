import { parseArgs } from 'node:util';
import { asTest } from './as-test';
import { disks } from './disks';
import { kills } from './kills';
import { files } from './files';
import { limits } from './limits';
import { messages } from './messages';
import { twins } from './twins';

/**
 * Each part takes `{ count, seed }`, throws at the first fault with what it takes to repeat it, and otherwise gives a
 * line that says what it did. `npm run test:full` has a short run of each.
 */
const parts = {
  kills: [kills, 500],
  disks: [disks, 140],
  messages: [messages, 100_000],
  files: [files, 10_000],
  limits: [limits, 200],
  merges: [asTest('merges', 'pairs of laptops'), 60],
  campaigns: [asTest('campaigns', 'expeditions, and as many careers,'), 20],
  'camera-queue': [asTest('camera-queue', 'runs of 20 cards'), 5000],
  twins: [twins, 10_000],
};

/** `npm run stress -- kills --count 20 --seed x` runs one part alone. */
export async function main() {
  const options = { count: { type: 'string' }, seed: { type: 'string', default: 'stress' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  if (values.count !== undefined && !/^[1-9]\d*$/.test(values.count))
    throw new Error('--count is a whole number, from 1.');
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
    const [run, usualCount] = parts[name];
    const start = performance.now();
    const done = await run({ count: Number(values.count ?? usualCount), seed: values.seed });
    console.log(`${name}: ${done} (${Math.round((performance.now() - start) / 1000)} s)`);
  }
}
