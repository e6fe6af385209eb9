import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, dialog } from 'electron';
import { reasonOf } from '../host/reason';
import { openDesktop } from './desktop';
import { filesAmong, Inbox } from './inbox';
import { refusedToStart } from './starting';

function showStartFailure(error: unknown): void {
  const advice = process.env.TURNCARD_DATA
    ? 'Check that TURNCARD_DATA names a folder that you can write to.'
    : 'If this happens again, install Turncard afresh. That leaves your games as they are.';
  dialog.showErrorBox('Turncard cannot start', `${reasonOf(error)}\n\n${advice}`);
  app.exit(refusedToStart);
}

/** The single-instance lock belongs to the profile, so another data folder needs a profile of its own. */
function keepProfileIn(dataFolder: string): void {
  const profile = resolve(dataFolder, 'desktop-profile');
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
}

/** macOS may send `open-file` before the app is ready, so this cannot wait for anything. */
function listenForFiles(): Inbox {
  const inbox = new Inbox();
  inbox.add(filesAmong(process.argv, process.cwd()));
  app.on('second-instance', (_event, argv, folder) => inbox.add(filesAmong(argv, folder)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    inbox.add([path]);
  });
  return inbox;
}

async function start(): Promise<void> {
  if (process.env.TURNCARD_DATA) keepProfileIn(process.env.TURNCARD_DATA);
  if (!app.requestSingleInstanceLock()) {
    app.quit();
    return;
  }
  // The installer gives its shortcuts this id, and the taskbar matches windows to them by it.
  if (process.platform === 'win32') app.setAppUserModelId('app.turncard.Turncard');
  const inbox = listenForFiles();
  await app.whenReady();
  await openDesktop(inbox);
}

// Electron becomes ready only once this module has loaded, so a top-level await would hang.
// Linux can show no dialog until Electron is ready.
start().catch((error: unknown) => app.whenReady().then(() => showStartFailure(error)));
