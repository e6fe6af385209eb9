import { readyCheckout } from './checkout.js';

await readyCheckout();
// npm runs scripts in the checkout, but a file argument is relative to where the user typed the command.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import('./turncard.js');
