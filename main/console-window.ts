import { join } from 'node:path';
import { screen, type BrowserWindow } from 'electron';
import type { DisplayName } from '../host/shell';
import { isFullScreen } from './full-screen';
import { findChosen, inSamePlace } from './monitors';
import { openPageWindow } from './page-window';
import { consoleBounds } from './placement';

export function openConsole(url: string, chosen: DisplayName | null): BrowserWindow {
  return openPageWindow(url, {
    ...consoleBounds(screen.getAllDisplays(), screen.getPrimaryDisplay(), chosen),
    minWidth: 800,
    minHeight: 500,
    title: 'Turncard',
    webPreferences: { preload: join(import.meta.dirname, '../preload/index.cjs') },
  });
}

/** Moves the Console off the display that was chosen for the Table. */
export function makeWay(window: BrowserWindow, chosen: DisplayName | null): void {
  const monitors = screen.getAllDisplays();
  const taken = findChosen(monitors, chosen);
  if (!taken || monitors.every((monitor) => inSamePlace(monitor, taken))) return;
  if (isFullScreen(window) || !inSamePlace(taken, screen.getDisplayMatching(window.getBounds()))) return;
  if (window.isMaximized()) window.unmaximize();
  window.setBounds(consoleBounds(monitors, screen.getPrimaryDisplay(), chosen));
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
}
