import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 240_000,
    // Loading the rules afresh for each file would take a tenth of the time.
    isolate: false,
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
