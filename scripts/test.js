import { readyBrowser } from './browser.js';
import { readyCheckout, runTool } from './checkout.js';
import { fail, say } from './child.js';

const checks = {
  lint: () => runTool('eslint', 'eslint', ['.']),
  formatting: () => runTool('prettier', 'prettier', ['--check', '.']),
  types: () => runTool('vue-tsc', 'vue-tsc', ['--noEmit']),
  'unit tests': () => runTool('vitest', 'vitest', ['run']),
  'browser tests': async () => {
    await readyBrowser();
    return runTool('@playwright/test', 'playwright', ['test']);
  },
};

await readyCheckout();
const failed = [];
for (const [name, check] of Object.entries(checks)) {
  say(`\n== ${name} ==`);
  if ((await check()) !== 0) failed.push(name);
}
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
say('\nEvery check passed.');
