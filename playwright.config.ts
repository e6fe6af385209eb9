import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  reporter: 'list',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  use: { viewport: { width: 1366, height: 768 }, launchOptions: launchOptions() },
});
