import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { benchAnimation } from './animation';
import { benchCamera } from './camera';
import { benchCommits } from './commits';
import { benchDerby } from './derby';
import { benchEngine } from './engine';
import { benchEvening } from './evening';
import { benchFrames } from './frames';
import { benchGenerator } from './generator';
import { benchLagoon } from './lagoon';
import { benchOpenTable } from './open-table';
import { benchPhones } from './phones';
import { benchStorage } from './storage';
import { benchTransfer } from './transfer';

const benches = {
  'bog-a-ten': benchLagoon,
  derby: benchDerby,
  engine: benchEngine,
  evening: benchEvening,
  'open-table': benchOpenTable,
  frames: benchFrames,
  animation: benchAnimation,
  generator: benchGenerator,
  phones: benchPhones,
  camera: benchCamera,
  storage: benchStorage,
  transfer: benchTransfer,
  commits: benchCommits,
};

/** `npm run bench -- derby` runs one part alone. `camera` may be followed by a folder of photographs. */
export async function main() {
  const words = process.argv.slice(2);
  const photos = words.find((word, i) => words[i - 1] === 'camera' && !Object.hasOwn(benches, word));
  const asked = words.filter((word) => word !== photos);
  const unknown = asked.find((name) => !Object.hasOwn(benches, name));
  if (unknown)
    throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(benches).join(', ')}.`);
  const browser = await chromium.launch(launchOptions());
  try {
    console.log(
      `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, headless Chromium ${browser.version()}, no GPU`,
    );
    for (const name of asked.length > 0 ? asked : Object.keys(benches))
      await benches[name](browser, { photos });
  } finally {
    await browser.close();
  }
}
