import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

/** Thousands of seeded games, hundreds of processes, or files of many megabytes. `npm run test:full` has them. */
const slow = [
  'test/stress/**',
  'test/camera/{watching,long-piles}.test.ts',
  'test/bots/*/{every-option,nights,whole-games,levels,random-bouts,novice-bouts}.test.ts',
  'test/db/{released-bouts,leftovers,one-file}.test.ts',
  'test/lagoons/land.test.ts',
  'test/desktop/launcher.test.ts',
  'test/host/{two-laptops,thinking,cli-serve,cli-team,history,network,solo,help}.test.ts',
  'test/host/{two-shelves,cli-read-cards,eavesdropping}.test.ts',
  'test/engine/kept-inputs.test.ts',
  'test/rules/bog-a-ten/{generator,problems}.test.ts',
  'test/rules/*/meddling.test.ts',
  'test/rules/derby/{corrections,every-question,secrets}.test.ts',
  'test/bots/bog-a-ten/gambles.test.ts',
  'test/host/{career,cli-moving,cli-simulate,cli-usage,daily,review,transfer-sizes}.test.ts',
];

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: [...configDefaults.exclude, ...(process.env.TURNCARD_QUICK ? slow : [])],
    testTimeout: 240_000,
    // Loading the rules afresh for each file would take a tenth of the time.
    isolate: false,
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
