import { readyCheckout, runTool } from './checkout.js';

await readyCheckout();
const args = ['--publish', 'never', ...process.argv.slice(2)];
process.exitCode = await runTool('electron-builder', 'electron-builder', args);
