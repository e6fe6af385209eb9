import { dialog, type BrowserWindow } from 'electron';
import { reasonOf } from '../host/reason';

/** The dialog belongs to a window, because on macOS one that has none blocks the thread that the host runs on. */
export async function showError(window: BrowserWindow, message: string, detail: string): Promise<void> {
  if (!window.isDestroyed()) await dialog.showMessageBox(window, { type: 'error', message, detail });
}

/** Electron's own box for an uncaught error blocks the thread until it is closed, and every screen with it. */
export function showUncaughtErrors(window: BrowserWindow): void {
  let showing: Promise<unknown> | undefined;
  process.on('uncaughtException', (error) => {
    console.error(error);
    const detail = `Every answer so far is saved. If play does not go on, start Turncard again.\n\n${reasonOf(error)}`;
    showing ??= showError(window, 'Turncard has met a fault.', detail).finally(() => (showing = undefined));
  });
}
