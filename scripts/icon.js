// Renders build/icon.png from build/icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';
import { root } from './runtime.js';

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
const svg = readFileSync(join(root, 'build/icon.svg'), 'utf8');
await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
await page.screenshot({ path: join(root, 'build/icon.png'), omitBackground: true });
await browser.close();
