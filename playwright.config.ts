import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

/** What `npm test` has time for: every screen once, and the ways in which a card is entered and kept. */
const quick = ['screens', 'typing', 'crash', 'transfer', 'phones', 'phone-download'];

export default defineConfig({
  testDir: 'test',
  testMatch: process.env.TURNCARD_QUICK ? quick.map((name) => `browser/${name}.spec.ts`) : '**/*.spec.ts',
  reporter: 'list',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  use: { viewport: { width: 1366, height: 768 }, launchOptions: launchOptions() },
});
