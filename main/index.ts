import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, dialog } from 'electron';
import { openDesktop } from './desktop';

/** Tells scripts/app.js that the user has seen the reason, so a browser would do no better. */
const refusedToStart = 3;

function refuse(error: unknown): void {
  dialog.showErrorBox('Turncard cannot start', error instanceof Error ? error.message : String(error));
  app.exit(refusedToStart);
}

/** The single-instance lock belongs to the profile, so another data folder needs a profile of its own. */
function keepProfileIn(dataFolder: string): void {
  const profile = resolve(dataFolder, 'desktop-profile');
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
}

async function start(): Promise<void> {
  if (process.env.TURNCARD_DATA) keepProfileIn(process.env.TURNCARD_DATA);
  if (!app.requestSingleInstanceLock()) {
    app.quit();
    return;
  }
  await app.whenReady();
  await openDesktop();
}

// Electron becomes ready only once this module has loaded, so a top-level await would hang.
// Before that, Linux can show no dialog.
start().catch((error: unknown) => app.whenReady().then(() => refuse(error)));
