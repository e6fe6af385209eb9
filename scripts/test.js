// node scripts/test.js [--full]
import { join } from 'node:path';
import { fetchBrowser, readyBrowser } from './browser.js';
import { readyCheckout, runTool } from './checkout.js';
import { fail, run, say } from './child.js';
import { modernNode, root } from './runtime.js';

process.env[process.argv.includes('--full') ? 'TURNCARD_LONG' : 'TURNCARD_QUICK'] = '1';
// The tests start the built command hundreds of times.
process.env.NODE_COMPILE_CACHE ??= join(root, 'node_modules/.cache/compiled');

const source = ['engine', 'protocol', 'db', 'vision', 'games', 'host', 'main', 'preload', 'renderer'];
const reading = {
  lint: () => runTool('eslint', 'eslint', ['.']),
  formatting: () => runTool('prettier', 'prettier', ['--check', '.']),
  imports: () => runTool('dependency-cruiser', 'depcruise', source),
  recipe: () => run(modernNode(), [join(root, 'scripts/check-recipe.js')]),
  types: () => runTool('vue-tsc', 'vue-tsc', ['--noEmit']),
};
const running = {
  'unit tests': () => runTool('vitest', 'vitest', ['run']),
  'browser tests': async () => {
    await readyBrowser();
    return runTool('@playwright/test', 'playwright', ['test']);
  },
};

void fetchBrowser();
await readyCheckout();
const failed = [];
async function perform([name, check]) {
  if ((await check()) !== 0) failed.push(name);
}
// Each of these keeps one core busy, so they go side by side.
say(`\n== ${Object.keys(reading).join(', ')} ==`);
await Promise.all(Object.entries(reading).map(perform));
for (const check of Object.entries(running)) {
  say(`\n== ${check[0]} ==`);
  await perform(check);
}
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
say('\nEvery check passed.');
