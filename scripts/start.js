import { openApp } from './app.js';
import { readyCheckout } from './checkout.js';

await readyCheckout();
process.exitCode = await openApp();
