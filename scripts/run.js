// node scripts/run.js FILE.ts [ARGUMENTS]: readies the checkout and a browser, then calls the file's main().
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readyBrowser } from './browser.js';
import { readyCheckout } from './checkout.js';
import { fail, run } from './child.js';
import { modernNode, root } from './runtime.js';

const [file, ...args] = process.argv.slice(2);
if (!file) fail('Usage: node scripts/run.js FILE.ts [ARGUMENTS]');
if (!existsSync(file)) fail(`There is no file called ${file}.`);

await readyCheckout();
await readyBrowser();
process.exitCode = await run(modernNode(), [join(root, 'scripts/call-main.js'), resolve(file), ...args]);
